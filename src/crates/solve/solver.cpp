#include "crates/solve/solver.h"

#include "crates/plan/both_ends.h"
#include "crates/solve/multi_pusher_search.h"
#include "crates/solve/optimiser.h"
#include "crates/solve/portfolio.h"
#include "crates/solve/solos.h"
#include "crates/solve/solver_trace.h"
#include "crates/state/potential.h"
#include "search/out_of_memory.h"

namespace nudge::crates {
namespace {

Answer unsolvable() { return Answer::impossible({Why::NoSolution}); }

// The portfolio, for one solo after another. With several pushers it takes turns with the search in
// which all of them move, and only that one can prove a level unsolvable.
class Solver final : public PausedSearch {
 public:
  Solver(const Position& position, const Maze& maze, const SolveOptions& options, WorkMeter& meter)
      : position_(position),
        threads_(options.threads),
        bytes_(options.bytes),
        solos_(solosFor(position, maze, meter)) {
    if (position.idlePushers().empty()) return;
    bytes_ /= solos_.empty() ? 1 : 2;
    together_.emplace(maze, std::nullopt, bytes_);
  }

  Answer run(Budget& budget, Trace* trace) {
    if (!together_) return runSolo(budget, trace);
    constexpr auto& kTurns = kParameters.severalPushers;
    while (true) {
      if (solo_ < solos_.size()) {
        Budget turn = budget.branch({.work = threads_ * kTurns.workOfSolo});
        Answer answer = runSolo(turn, nullptr);
        if (answer.found()) return answer;
        if (answer.verdict == Verdict::Impossible || answer.ranOutOfMemory()) {
          portfolio_.reset();
          ++solo_;
        }
      }
      Budget turn = budget.branch({.work = kTurns.workTogether});
      Answer answer = together_->run(turn);
      if (answer.found()) answer.moves = tidied(position_, answer.moves, budget);
      if (answer.verdict != Verdict::GaveUp) return answer;
      if (answer.ranOutOfMemory() && solo_ == solos_.size()) return answer;
      if (budget.exhausted()) return Answer::gaveUp();
    }
  }

 private:
  Answer runSolo(Budget& budget, Trace* trace) {
    const Solo& solo = solos_[solo_];
    if (!portfolio_) portfolio_.emplace(solo.maze, threads_, bytes_);
    const Strategy::Status status = portfolio_->run(budget);
    // The debugger's tree has no place for the walks to keys.
    if (trace != nullptr && portfolio_->traced() != nullptr && !solo.maze.hasLocks())
      recordStrategy(*portfolio_->traced(), *trace);
    if (status == Strategy::Status::Exhausted) return unsolvable();
    if (status != Strategy::Status::Solved)
      return portfolio_->isOutOfMemory() ? Answer::outOfMemory() : Answer::gaveUp();
    Answer answer = Answer::success(solo.opening);
    answer.append(
        Answer::success(movesOf(solo.maze, portfolio_->solution(budget), budget.meter())));
    return answer;
  }

  Position position_;
  std::size_t threads_;
  std::size_t bytes_;  // For each of the two searches.
  std::vector<Solo> solos_;
  std::size_t solo_ = 0;
  std::optional<Portfolio> portfolio_;
  std::optional<MultiPusherSearch> together_;
};

Answer anySolution(const Position& position, const Maze& maze, const SolveOptions& options,
                   Budget& budget, Trace* trace) {
  std::shared_ptr<Solver> solver;
  if (options.paused != nullptr)
    solver = std::dynamic_pointer_cast<Solver>(std::exchange(*options.paused, nullptr));
  if (!solver) solver = std::make_shared<Solver>(position, maze, options, budget.meter());
  Answer answer = solver->run(budget, trace);
  if (options.paused != nullptr && answer.verdict == Verdict::GaveUp && !answer.ranOutOfMemory())
    *options.paused = std::move(solver);
  return answer;
}

// The optimiser leaves other pushers where they are, so only the search with all of them can prove
// anything.
Answer fewestTogether(const Position& position, const Maze& maze, Answer best,
                      const SolveOptions& options, Budget& budget) {
  const std::uint32_t count =
      Metrics(after(position, best.moves).score() - position.score())[metricOf(*options.optimal)];
  const SearchProblem problem(maze, SearchMode::Push, budget.meter());
  const std::uint32_t matching = Potential::canTake(maze) ? Potential(problem).leastPushes() : 0;
  MultiPusherSearch search(maze, options.optimal, options.bytes);
  const Answer cheaper = matching < count ? search.run(budget, count) : unsolvable();
  best.optimal = cheaper.verdict != Verdict::GaveUp;
  best.lowerBound =
      cheaper.verdict == Verdict::Impossible ? count : std::max(matching, search.lowerBound());
  if (cheaper.found()) best.moves = cheaper.moves;
  return best;
}

Answer fewest(const Position& position, const Maze& maze, MoveSpan solution,
              const SolveOptions& options, Budget& budget) {
  const bool isAlone = position.idlePushers().empty();
  Budget shortening = budget.share(isAlone ? 1 : 2);
  Answer best = optimise(position, solution,
                         {metricOf(*options.optimal), options.threads, options.bytes,
                          OptimiseOptions::Aim::ProveCount},
                         shortening);
  if (isAlone) return best;
  return unlessOutOfMemory([&] { return fewestTogether(position, maze, best, options, budget); },
                           best);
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
  if (!maze || !Portfolio::canTake(*maze)) return Answer::gaveUp(Why::TooLargeToSearch);
  if (maze->pushers().size() > 1 && position.level().reversed())
    return Answer::gaveUp(Why::SeveralPushersInReverse);

  // The tree would be of the Maze's pushes, which a reverse game cannot show.
  if (position.level().reversed()) trace = nullptr;
  Answer answer = unlessOutOfMemory(
      [&] { return anySolution(position, *maze, options, budget, trace); }, Answer::outOfMemory());
  if (!answer.found()) return answer;
  answer.moves = winningMoves(position, answer.moves).value_or(Moves());
  if (options.optimal) answer = fewest(position, *maze, answer.moves, options, budget);
  if (!wins(position, answer.moves)) throw std::logic_error("the solver's solution does not win");
  if (trace != nullptr) recordSolution(position, answer.moves, *trace);
  return answer;
}

}  // namespace nudge::crates
