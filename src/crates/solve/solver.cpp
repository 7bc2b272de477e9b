#include "crates/solve/solver.h"

#include <algorithm>
#include <future>

#include "crates/solve/multi_pusher_search.h"
#include "crates/solve/portfolio.h"
#include "crates/solve/solver_trace.h"
#include "search/out_of_memory.h"

namespace nudge::crates {
namespace {

Answer unsolvable() { return Answer::impossible("There is no solution from here"); }

Answer answerOf(const Maze& maze, const Portfolio& portfolio, Strategy::Status status) {
  if (status == Strategy::Status::Solved)
    return Answer::success(movesOf(maze, portfolio.solution()));
  if (status == Strategy::Status::Exhausted) return unsolvable();
  return portfolio.isOutOfMemory() ? Answer::outOfMemory() : Answer::gaveUp();
}

// A portfolio that runs out of memory leaves more of it to the others, which go on.
Answer race(const SearchProblem& forward, const SearchProblem& backward,
            const SolveOptions& options, Budget& budget, Trace* trace) {
  const std::size_t portfolios = std::clamp<std::size_t>(
      options.bytes / Portfolio::leastBytes(forward.maze()), 1, options.threads);
  Budget shared = budget.branch();
  const auto search = [&](std::size_t index) {
    Portfolio portfolio(forward, backward, options.bytes / portfolios);
    portfolio.addStrategies(index, portfolios);
    Budget own = shared.branch();
    Answer answer = answerOf(forward.maze(), portfolio, portfolio.run(own));
    if (answer.verdict != Verdict::GaveUp) shared.cancel();
    if (index == 0 && trace != nullptr && portfolio.traced() != nullptr)
      recordStrategy(forward.maze(), *portfolio.traced(), *trace);
    return answer;
  };
  const auto runPortfolio = [&](std::size_t index) {
    return unlessOutOfMemory([&] { return search(index); }, Answer::outOfMemory());
  };
  std::vector<std::future<Answer>> others;
  for (std::size_t index = 1; index < portfolios; ++index)
    others.push_back(std::async(kOnThreadIfPossible, runPortfolio, index));
  Answer best = runPortfolio(0);
  for (std::future<Answer>& other : others) {
    Answer answer = other.get();
    if (answer.verdict < best.verdict ||
        (best.verdict == Verdict::GaveUp && answer.ranOutOfMemory()))
      best = std::move(answer);
  }
  return best;
}

Answer solveInFewestPushes(const SearchProblem& forward, const SearchProblem& backward,
                           std::size_t bytes, Budget& budget) {
  Portfolio prover(forward, backward, bytes);
  prover.addBidirectionalSearch();
  Answer fewest = answerOf(forward.maze(), prover, prover.run(budget));
  fewest.optimal = fewest.found();
  return fewest;
}

Answer solveAlone(const Maze& maze, const SolveOptions& options, Budget& budget, Trace* trace) {
  if (options.bytes < Portfolio::leastBytes(maze)) return Answer::outOfMemory();
  const SearchProblem forward(maze, SearchMode::Push);
  const SearchProblem backward(maze, SearchMode::Pull);
  Answer any = race(forward, backward, options, budget, trace);
  if (!options.optimal || !any.found()) return any;
  Answer fewest = unlessOutOfMemory(
      [&] { return solveInFewestPushes(forward, backward, options.bytes, budget); },
      Answer::outOfMemory());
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

  Answer answer = maze->pushers().size() > 1 ? solveStepByStep(position, *maze, options, budget)
                                             : solveAlone(*maze, options, budget, trace);
  if (answer.verdict == Verdict::Impossible) return unsolvable();
  if (answer.found() && !wins(position, answer.moves)) return Answer::gaveUp();
  if (answer.found() && trace != nullptr) recordSolution(position, answer.moves, *trace);
  return answer;
}

}  // namespace nudge::crates
