#include "crates/solve/solver.h"

#include <algorithm>

#include "crates/plan/both_ends.h"
#include "crates/solve/multi_pusher_search.h"
#include "crates/solve/portfolio.h"
#include "crates/solve/solver_trace.h"
#include "search/out_of_memory.h"
#include "search/threads.h"

namespace nudge::crates {
namespace {

Answer unsolvable() { return Answer::impossible("There is no solution from here"); }

// Gives a new portfolio its strategies by `choose`, and runs it on the calling thread.
Answer runPortfolio(const Maze& maze, const std::function<void(Portfolio&)>& choose,
                    std::size_t bytes, const Budget& budget, Trace* trace) {
  const auto search = [&] {
    const SearchProblem forward(maze, SearchMode::Push, budget.meter());
    const SearchProblem backward(maze, SearchMode::Pull, budget.meter());
    Portfolio portfolio(forward, backward, bytes);
    choose(portfolio);
    const Strategy::Status status = portfolio.run(budget);
    if (trace != nullptr && portfolio.traced() != nullptr)
      recordStrategy(forward, *portfolio.traced(), *trace);
    if (status == Strategy::Status::Solved)
      return Answer::success(movesOf(maze, portfolio.solution(), budget.meter()));
    if (status == Strategy::Status::Exhausted) return unsolvable();
    return portfolio.isOutOfMemory() ? Answer::outOfMemory() : Answer::gaveUp();
  };
  return unlessOutOfMemory(search, Answer::outOfMemory());
}

// One portfolio on each thread, until the first has an answer. One that runs out of memory leaves
// more of it to the others, which go on.
Answer race(const Maze& maze, const SolveOptions& options, Budget& budget, Trace* trace) {
  const std::size_t threads =
      std::clamp<std::size_t>(options.bytes / Portfolio::leastBytes(maze), 1, options.threads);
  std::vector<Answer> answers(threads);
  Budget untilAnswered = budget.branch({});
  runOnThreads(threads, untilAnswered, [&](std::size_t number, Budget& own) {
    answers[number] = runPortfolio(
        maze, [&](Portfolio& portfolio) { portfolio.addStrategies(number, threads); },
        options.bytes / threads, own, number == 0 ? trace : nullptr);
    if (answers[number].verdict != Verdict::GaveUp) untilAnswered.cancel();
  });
  return std::ranges::min(answers, {}, [](const Answer& answer) {
    return std::pair(answer.verdict, !answer.ranOutOfMemory());
  });
}

Answer solveWithOnePusher(const Maze& maze, const SolveOptions& options, Budget& budget,
                          Trace* trace) {
  if (options.bytes < Portfolio::leastBytes(maze)) return Answer::outOfMemory();
  Answer any = race(maze, options, budget, trace);
  if (!options.optimal || !any.found()) return any;
  Answer fewest =
      runPortfolio(maze, &Portfolio::addBidirectionalSearch, options.bytes, budget, nullptr);
  fewest.optimal = true;
  return fewest.found() ? fewest : any;
}

// A level can balance only thanks to crates or goals that no pusher will ever get to.
bool balancesInsideTheWalls(const Position& position) {
  const Level& level = position.level();
  std::size_t crates = 0;
  std::size_t goals = 0;
  for (const Point p : pointsOf(level.grid().size())) {
    const Cell cell = level.grid().cellAt(p);
    crates += level.isInside(cell) && position.hasCrate(cell);
    goals += level.isInside(cell) && level.isGoal(cell);
  }
  return crates > 0 && crates == goals;
}

}  // namespace

bool wins(const Position& position, MoveSpan moves) {
  return areLegal(position, moves) && after(position, moves).solved();
}

Answer solve(const Position& position, const SolveOptions& options, Budget& budget, Trace* trace) {
  if (position.solved()) return {.verdict = Verdict::Found, .optimal = true};
  if (!balancesInsideTheWalls(position)) return unsolvable();
  const std::optional<Maze> maze = Maze::of(position);
  if (!maze || !Portfolio::canTake(*maze)) return Answer::gaveUp();
  if (maze->pushers().size() > 1 && position.level().reversed()) return Answer::gaveUp();

  // The tree would be of the Maze's pushes, which a reverse game cannot show.
  if (position.level().reversed()) trace = nullptr;
  Answer answer = maze->pushers().size() > 1 ? solveStepByStep(position, *maze, options, budget)
                                             : solveWithOnePusher(*maze, options, budget, trace);
  if (answer.verdict == Verdict::Impossible) return unsolvable();
  answer.moves = winningMoves(position, answer.moves).value_or(Moves());
  if (answer.found() && !wins(position, answer.moves)) return Answer::gaveUp();
  if (answer.found() && trace != nullptr) recordSolution(position, answer.moves, *trace);
  return answer;
}

}  // namespace nudge::crates
