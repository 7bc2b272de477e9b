#include "crates/solve/solver.h"

#include "crates/plan/both_ends.h"
#include "crates/solve/multi_pusher_search.h"
#include "crates/solve/portfolio.h"
#include "crates/solve/solver_trace.h"
#include "search/out_of_memory.h"

namespace nudge::crates {
namespace {

Answer unsolvable() { return Answer::impossible({Why::NoSolution}); }

Answer answerOf(Portfolio& portfolio, Budget& budget) {
  const Strategy::Status status = portfolio.run(budget);
  if (status == Strategy::Status::Solved)
    return Answer::success(movesOf(portfolio.maze(), portfolio.solution(budget), budget.meter()));
  if (status == Strategy::Status::Exhausted) return unsolvable();
  return portfolio.isOutOfMemory() ? Answer::outOfMemory() : Answer::gaveUp();
}

Answer anySolution(const Maze& maze, const SolveOptions& options, Budget& budget, Trace* trace) {
  std::shared_ptr<Portfolio> search;
  if (options.paused != nullptr)
    search = std::dynamic_pointer_cast<Portfolio>(std::exchange(*options.paused, nullptr));
  if (!search)
    search = std::make_shared<Portfolio>(maze, Portfolio::Aim::AnySolution, options.threads,
                                         options.bytes);
  Answer answer = answerOf(*search, budget);
  if (trace != nullptr && search->traced() != nullptr) recordStrategy(*search->traced(), *trace);
  if (options.paused != nullptr && answer.verdict == Verdict::GaveUp && !answer.ranOutOfMemory())
    *options.paused = std::move(search);
  return answer;
}

Answer solveWithOnePusher(const Maze& maze, const SolveOptions& options, Budget& budget,
                          Trace* trace) {
  Answer any = unlessOutOfMemory([&] { return anySolution(maze, options, budget, trace); },
                                 Answer::outOfMemory());
  if (!options.optimal || !any.found()) return any;
  const auto prove = [&] {
    Portfolio portfolio(maze, Portfolio::Aim::FewestPushes, 1, options.bytes);
    return answerOf(portfolio, budget);
  };
  Answer fewest = unlessOutOfMemory(prove, Answer::outOfMemory());
  fewest.optimal = true;
  return fewest.found() ? fewest : any;
}

}  // namespace

bool wins(const Position& position, MoveSpan moves) {
  return areLegal(position, moves) && after(position, moves).solved();
}

Answer solve(const Position& position, const SolveOptions& options, Budget& budget, Trace* trace) {
  if (position.solved()) return {.verdict = Verdict::Found, .optimal = true};
  MazeSpec spec = MazeSpec::of(position);
  // A level can balance only thanks to crates or goals that no pusher will ever get to.
  if (!spec.balances()) return unsolvable();
  const std::optional<Maze> maze = Maze::of(position.level(), std::move(spec));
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
