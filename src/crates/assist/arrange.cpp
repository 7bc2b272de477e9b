#include "crates/assist/arrange.h"

#include <algorithm>

#include "crates/assist/displacing_heuristic.h"
#include "crates/solve/portfolio.h"

namespace nudge::crates {
namespace {

constexpr std::uint64_t kAllTheWork = UINT64_MAX / 2;
constexpr std::size_t kBytesForSolver = std::size_t{256} << 20;

// For a task that says where every crate ends.
class ExactHeuristic final : public TaskHeuristic {
 public:
  explicit ExactHeuristic(const Subproblem& subproblem)
      : TaskHeuristic(subproblem), deadlocks_(subproblem) {}

  const SpotMap<Distance>& allowedSpotsFor(CrateIndex crate) const override {
    return subproblem().problem().distances(subproblem().maze().kinds()[crate]);
  }
  bool admits(const SearchState& state, const MacroMove& last) override {
    return !deadlocks_.loses(state, last, kParameters.corralPositions.forPlanners);
  }

 private:
  bool mustBePlaced(CrateIndex /*crate*/) const override { return true; }

  SubproblemDeadlocks deadlocks_;
};

Arrangement byMacroMoves(const Subproblem& subproblem, std::uint64_t work, Budget& budget) {
  const std::uint64_t stopAt = budget.meter().reading() + work;
  ExactHeuristic heuristic(subproblem);
  if (heuristic.isHopeless()) return {Verdict::Impossible};
  MacroSearch search(subproblem, heuristic);
  while (search.advance(budget)) {
    if (heuristic.isDone(search.state())) return {Verdict::Found, search.runs()};
    if (budget.meter().reading() > stopAt) return {};
  }
  return {search.triedEverything() ? Verdict::Impossible : Verdict::GaveUp};
}

Arrangement bySolver(const Subproblem& subproblem, Budget& budget) {
  Portfolio portfolio(subproblem.maze(), Portfolio::Aim::AnySolution, 1, kBytesForSolver);
  const Strategy::Status status = portfolio.run(budget);
  if (status == Strategy::Status::Solved)
    return {Verdict::Found, runsOf(subproblem.maze(), portfolio.solution(budget))};
  return {status == Strategy::Status::Exhausted ? Verdict::Impossible : Verdict::GaveUp};
}

// The solver gets further, but its plans wander; knowing which crates it moved may be enough to
// find a plainer one.
Arrangement exactly(const Position& position, const MoveTask& task, Bystanders bystanders,
                    Budget& budget) {
  const auto subproblem =
      Subproblem::of(position, task, bystanders, Subproblem::Swaps::Allowed, budget.meter());
  if (!subproblem) return {};
  const bool solverApplies = subproblem->problem().mode() == SearchMode::Push &&
                             !subproblem->hasLocks() && !bystanders.runs &&
                             Portfolio::canTake(subproblem->maze());
  Arrangement found = byMacroMoves(
      *subproblem, solverApplies ? kParameters.planner.workBeforeSolver : kAllTheWork, budget);
  if (found.verdict != Verdict::GaveUp || !solverApplies || budget.exhausted()) return found;

  found = bySolver(*subproblem, budget);
  const auto unmoved = [&](Cell crate) {
    return std::ranges::find(found.runs, crate, &Run::crate) == found.runs.end();
  };
  if (found.verdict != Verdict::Found || std::erase_if(bystanders.movable, unmoved) == 0)
    return found;
  const Arrangement plainer = byMacroMoves(
      *Subproblem::of(position, task, bystanders, Subproblem::Swaps::Allowed, budget.meter()),
      kParameters.planner.workForTidying, budget);
  return plainer.verdict == Verdict::Found ? plainer : found;
}

Arrangement displacing(const Position& position, const MoveTask& task, const Bystanders& bystanders,
                       Budget& budget) {
  const auto subproblem =
      Subproblem::of(position, task, bystanders, Subproblem::Swaps::Barred, budget.meter());
  if (!subproblem) return {};
  DisplacingHeuristic heuristic(position, *subproblem);
  if (heuristic.isHopeless()) return {Verdict::Impossible};
  MacroSearch search(*subproblem, heuristic);
  Arrangement best;
  std::uint64_t stopAt = kAllTheWork;
  while (budget.meter().reading() < stopAt && search.advance(budget)) {
    if (!heuristic.isDone(search.state())) continue;
    const std::size_t displaced = heuristic.displacedIn(search.state());
    const bool isFirst = best.verdict != Verdict::Found;
    if ((!isFirst && displaced >= best.displaced) ||
        heuristic.displacedCratesLose(search.state())) {
      search.putOff(kParameters.planner.misplaced);
      continue;
    }
    best = {Verdict::Found, search.runs(), displaced};
    if (displaced <= 1) break;
    if (isFirst) stopAt = budget.meter().reading() + kParameters.planner.workForFewerDisplaced;
  }
  if (best.verdict != Verdict::Found && search.triedEverything()) return {Verdict::Impossible};
  return best;
}

}  // namespace

Arrangement arrange(const Position& position, const MoveTask& task, Others others,
                    const PlanOptions& options, Budget& budget) {
  const Bystanders bystanders = Bystanders::of(position, task, others, options);
  // With nothing else to move, what failed before would fail again.
  const bool isHopeless = task.crates.empty() || others == Others::Known;
  if (bystanders.movable.empty() && isHopeless) return {Verdict::Impossible};
  Arrangement arrangement = others == Others::Move ? displacing(position, task, bystanders, budget)
                                                   : exactly(position, task, bystanders, budget);
  if (arrangement.verdict == Verdict::Impossible && !bystanders.areAll) return {};
  return arrangement;
}

}  // namespace nudge::crates
