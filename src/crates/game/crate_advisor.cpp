#include "crates/game/crate_advisor.h"

#include <algorithm>
#include <deque>
#include <set>

#include "crates/deadlock/plain_sight.h"
#include "crates/game/crate_game.h"
#include "crates/plan/both_ends.h"
#include "crates/plan/keys.h"
#include "crates/solve/optimiser.h"
#include "crates/solve/solver.h"

namespace nudge::crates {
namespace {

Why reasonFor(const DeadlockDetector::Finding& finding, const Level& level) {
  const bool one = finding.crates.size() == 1;
  switch (finding.cause) {
    case DeadlockDetector::Cause::DeadCell:
      return Why::DeadCell;
    case DeadlockDetector::Cause::Frozen:
      return one ? Why::FrozenCrate : Why::FrozenCrates;
    case DeadlockDetector::Cause::TooFewGoals:
      return one ? Why::CrateCutOff : Why::TooFewGoals;
    case DeadlockDetector::Cause::ShutIn:
      return Why::PusherShutIn;
    case DeadlockDetector::Cause::Corral:
      break;
  }
  if (level.reversed()) return one ? Why::PullCorralOfOne : Why::PullCorral;
  return Why::Corral;
}

// Follows a game through the deadlock tests.
class DeadlockTracker {
 public:
  DeadlockTracker(const Maze& maze, const Level& level, Warnings warnings, WorkMeter& meter)
      : maze_(maze),
        problem_(maze, modeOf(level), meter),
        detector_(problem_),
        state_(maze, meter) {
    state_.load(maze.origins(problem_.mode()));
    if (warnings == Warnings::Plain) plainSight_.emplace(maze, problem_.mode(), meter);
  }

  bool skipsCorrals() const { return detector_.skipsCorrals(); }

  std::optional<DeadlockDetector::Finding> moveCrate(Cell from, Cell to, Cell pusher) {
    state_.move(state_.crateAt(maze_.spotOf(from)), maze_.spotOf(to));
    if (!skipsCorrals()) state_.findReachable(maze_.spotOf(pusher));
    if (auto finding = plainSight_ ? plainSight_->afterMoving(state_, maze_.spotOf(to))
                                   : detector_.afterMoving(state_, maze_.spotOf(to)))
      return finding;
    if (!isShutIn()) return std::nullopt;
    return DeadlockDetector::Finding{DeadlockDetector::Cause::ShutIn,
                                     {&state_.crates()[state_.crateAt(maze_.spotOf(to))], 1}};
  }

  // Why the level would be lost if the crate were moved so.
  std::optional<DeadlockDetector::Cause> causeOfLoss(Cell from, Cell to, Cell pusher) {
    const auto finding = moveCrate(from, to, pusher);
    state_.move(state_.crateAt(maze_.spotOf(to)), maze_.spotOf(from));
    return finding ? std::optional(finding->cause) : std::nullopt;
  }

 private:
  // The usual way to lose in reverse: there is nothing left to pull, and no win.
  bool isShutIn() {
    if (problem_.mode() != SearchMode::Pull || skipsCorrals()) return false;
    const bool wins = problem_.allPlaced(state_) && state_.reaches(maze_.pushers().front());
    return !wins && std::ranges::all_of(state_.crates(), [&](Spot crate) {
      return state_.waysToMove(SearchMode::Pull, crate).empty();
    });
  }

  const Maze& maze_;
  SearchProblem problem_;
  DeadlockDetector detector_;
  std::optional<PlainSight> plainSight_;  // In place of the detector, if it is there.
  SearchState state_;
};

std::optional<Deadlock> firstDeadlockOf(const Position& position, MoveSpan moves, Warnings warnings,
                                        Budget& budget) {
  const auto maze = std::ranges::any_of(moves, [](Move move) { return Step(move).movesCrate(); })
                        ? Maze::of(position)
                        : std::nullopt;
  if (!maze) return std::nullopt;
  DeadlockTracker tracker(*maze, position.level(), warnings, budget.meter());
  Effect effect{.pusherTo = position.pusher()};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    effect = effectOf(position.grid(), effect.pusherTo, Step(moves[index]));
    if (effect.crateFrom == Cell::None) continue;
    if (!budget.spend(maze->size())) break;
    const auto finding = tracker.moveCrate(effect.crateFrom, effect.crateTo, effect.pusherTo);
    if (!finding) continue;
    Deadlock deadlock{index, {}, {reasonFor(*finding, position.level())}};
    for (const Spot crate : finding->crates) deadlock.culprits.push_back(maze->cellOf(crate));
    return deadlock;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Deadlock> CrateAdvisor::firstDeadlock(MoveSpan moves, Budget& budget) const {
  return firstDeadlockOf(position_, moves, Warnings::All, budget);
}

std::optional<Deadlock> CrateAdvisor::firstPlainDeadlock(MoveSpan moves, Budget& budget) const {
  return firstDeadlockOf(position_, moves, Warnings::Plain, budget);
}

// Whatever kind of plan gets there, it leaves just this crate moved.
std::vector<Cell> CrateAdvisor::losingTargets(Cell piece, const std::vector<Cell>& targets,
                                              const PlanOptions& options, Budget& budget) const {
  const std::optional<Maze> maze = Maze::of(position_);
  if (!maze || targets.empty()) return {};
  DeadlockTracker tracker(*maze, position_.level(), Warnings::All, budget.meter());
  PlanOptions puttingBack = options;
  puttingBack.others = std::min(options.others, OtherPieces::Return);
  const auto loses = [&](Cell target) {
    // Where the pusher ends decides what is a corral, and only the plan itself can tell that.
    bool mayBeCorral = false;
    for (const Direction direction : position_.grid().directions()) {
      const Cell side = position_.grid().next(target, direction);
      if (maze->spotOf(side) == Spot::Wall || (position_.hasCrate(side) && side != piece)) continue;
      const auto cause = tracker.causeOfLoss(piece, target, side);
      if (cause && cause < DeadlockDetector::Cause::Corral) return true;
      mayBeCorral = cause.has_value();
      if (mayBeCorral || tracker.skipsCorrals()) break;
    }
    if (!mayBeCorral) return false;
    const Answer plan = planTask(position_, MoveTask::push(piece, target), puttingBack, budget);
    return plan.found() &&
           tracker.causeOfLoss(piece, target, after(position_, plan.moves).pusher());
  };
  std::vector<Cell> losing;
  for (const Cell target : targets) {
    if (!budget.spend(maze->size())) break;
    if (loses(target)) losing.push_back(target);
  }
  return losing;
}

std::vector<Cell> CrateAdvisor::deadCells(Budget& budget) const {
  const auto maze = Maze::of(position_);
  if (!maze) return {};
  const SearchProblem problem(*maze, modeOf(position_.level()), budget.meter());
  const std::set<Kind> kinds(maze->kinds().begin(), maze->kinds().end());
  std::vector<Cell> dead;
  for (const Spot spot : maze->spots()) {
    if (std::ranges::all_of(kinds, [&](Kind kind) { return problem.isDead(kind, spot); }))
      dead.push_back(maze->cellOf(spot));
  }
  return dead;
}

Answer CrateAdvisor::solve(const SolveOptions& options, Budget& budget, Trace* trace) const {
  return crates::solve(position_, options, budget, trace);
}

// A solution can be joined before any push at which the crates stand as now; the latest is best.
std::optional<Moves> CrateAdvisor::rejoin(const Game& start, MoveSpan solution) const {
  Position along = positionOf(start);
  const auto differsAt = [&](Cell cell) {
    return along.hasCrate(cell) != position_.hasCrate(cell) ||
           along.crateTag(cell) != position_.crateTag(cell);
  };
  int differences = 0;
  for (const Point p : pointsOf(along.grid().size()))
    differences += differsAt(along.grid().cellAt(p));

  // Each try replays the rest of the game, and one that goes in circles passes here without end.
  constexpr std::size_t kMostMovesTried = 20'000'000;
  const std::size_t mostTries = 2 + kMostMovesTried / (solution.size() + 1);
  std::deque<std::pair<std::size_t, Cell>> passes;  // Where the pusher was, the latest first.
  for (std::size_t index = 0; index < solution.size(); ++index) {
    const Step step(solution[index]);
    const bool atHand = along.pusher() == position_.pusher() && !along.idlePushers().empty();
    if (differences == 0 && (step.movesCrate() || atHand)) {
      passes.emplace_front(index, along.pusher());
      if (passes.size() > mostTries) passes.pop_back();
    }
    const Effect effect = effectOf(along.grid(), along.pusher(), step);
    differences -= differsAt(effect.crateFrom) + differsAt(effect.crateTo);
    along.apply(step);
    differences += differsAt(effect.crateFrom) + differsAt(effect.crateTo);
  }

  Position withKeys = position_;
  const Moves fetching = collectKeys(withKeys);
  for (const auto& [index, pusher] : passes) {
    std::optional<Moves> way = wayTo(withKeys, pusher);
    if (!way) continue;
    way->insert(way->begin(), fetching.begin(), fetching.end());
    way->insert(way->end(), solution.begin() + static_cast<std::ptrdiff_t>(index), solution.end());
    if (wins(position_, *way)) return way;
  }
  return std::nullopt;
}

Answer CrateAdvisor::optimise(MoveSpan solution, const OptimiseOptions& options,
                              Budget& budget) const {
  return crates::optimise(position_, solution, options, budget);
}

std::optional<Meeting> CrateAdvisor::meet(MoveSpan moves, const Game& otherEnd,
                                          std::span<const MoveSpan> otherLines) const {
  return crates::meet(position_, moves, positionOf(otherEnd), otherLines);
}

}  // namespace nudge::crates
