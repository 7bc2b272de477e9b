#include "crates/assist/arrange.h"

#include <algorithm>

#include "crates/assist/displacing_heuristic.h"
#include "crates/assist/known_plan.h"
#include "crates/assist/zone_prover.h"
#include "crates/solve/portfolio.h"
#include "search/threads.h"

namespace nudge::crates {
namespace {

constexpr auto& kWork = kParameters.planner;
constexpr std::uint64_t kAllTheWork = UINT64_MAX / 2;
constexpr std::size_t kBytesForSolver = std::size_t{256} << 20;

// For a task that says where every crate ends.
class ExactHeuristic final : public TaskHeuristic {
 public:
  explicit ExactHeuristic(const Subproblem& subproblem)
      : TaskHeuristic(subproblem), detector_(subproblem.problem()) {}

  bool admits(const SearchState& state, const MacroMove& last) override {
    return !detector_.afterMoving(state, last.to, kParameters.corralPositions.forPlanners);
  }

 private:
  bool mustBePlaced(CrateIndex /*crate*/) const override { return true; }

  DeadlockDetector detector_;
};

// It can be run again, to go on from where it stopped.
class PlacingSearch {
 public:
  explicit PlacingSearch(const Subproblem& subproblem)
      : heuristic_(subproblem), search_(subproblem, heuristic_) {}

  Arrangement run(std::uint64_t work, Budget& budget) {
    if (heuristic_.isHopeless()) return {Verdict::Impossible};
    const std::uint64_t stopAt = budget.meter().reading() + work;
    while (search_.advance(budget)) {
      if (heuristic_.isDone(search_.state())) return {Verdict::Found, search_.runs()};
      if (budget.meter().reading() > stopAt) return {};
    }
    return {search_.triedEverything() ? Verdict::Impossible : Verdict::GaveUp};
  }

 private:
  ExactHeuristic heuristic_;
  MacroSearch search_;
};

Arrangement bySolver(const Subproblem& subproblem, std::size_t threads, Budget budget) {
  Portfolio portfolio(subproblem.maze(), threads, kBytesForSolver);
  const Strategy::Status status = portfolio.run(budget);
  if (status == Strategy::Status::Solved)
    return {Verdict::Found, runsOf(subproblem.maze(), pushesOf(portfolio.solution(budget)))};
  return {status == Strategy::Status::Exhausted ? Verdict::Impossible : Verdict::GaveUp};
}

// The solver gets further, but its plans wander; knowing which crates it moved may be enough to
// find a plainer one.
Arrangement plainerThan(Arrangement solved, const Position& position, const MoveTask& task,
                        Bystanders bystanders, Budget& budget) {
  const auto unmoved = [&](Cell crate) {
    return std::ranges::find(solved.runs, crate, &Run::crate) == solved.runs.end();
  };
  if (solved.verdict != Verdict::Found || std::erase_if(bystanders.movable, unmoved) == 0)
    return solved;
  const auto subproblem =
      Subproblem::of(position, task, bystanders, Subproblem::Swaps::Allowed, budget.meter());
  const Arrangement plainer = PlacingSearch(*subproblem).run(kWork.workForTidying, budget);
  return plainer.verdict == Verdict::Found ? plainer : solved;
}

// Stages that look for a plan take turns with those that look for a proof that there is none. All
// but the last give the same answer on any machine.
Arrangement exactly(const Position& position, const MoveTask& task, const Bystanders& bystanders,
                    Budget& budget) {
  const auto subproblemWith = [&](const Bystanders& movable) {
    return Subproblem::of(position, task, movable, Subproblem::Swaps::Allowed, budget.meter());
  };
  const auto subproblem = subproblemWith(bystanders);
  if (!subproblem) return Arrangement::gaveUp(Why::TooLargeToSearch);
  if (bystanders.repertoire) {
    Arrangement known = arrangeByKnownMoves(*subproblem, budget);
    if (!budget.exhausted()) known.limit = Why::KnownMovesStalled;
    return known;
  }
  PlacingSearch search(*subproblem);
  Arrangement found = search.run(kWork.workOfFirstTry, budget);
  const auto isSettled = [&] {
    return found.verdict == Verdict::Found ||
           (found.verdict == Verdict::Impossible && bystanders.areAll);
  };
  if (isSettled()) return found;

  const auto whole = bystanders.areAll ? nullptr : subproblemWith(Bystanders::all(position, task));
  if (!bystanders.areAll && !whole) return Arrangement::gaveUp(Why::TooLargeToSearch);
  ZoneProver zones(whole ? *whole : *subproblem);
  const bool solverApplies = subproblem->problem().mode() == SearchMode::Push &&
                             !subproblem->maze().hasLocks() &&
                             Portfolio::canTake(subproblem->maze());
  const auto searchOn = [&](std::uint64_t work) { return search.run(work, budget); };
  const auto solve = [&](std::size_t threads, std::uint64_t work) {
    if (!solverApplies) return searchOn(work);
    return plainerThan(bySolver(*subproblem, threads, budget.branch({.work = work})), position,
                       task, bystanders, budget);
  };
  using Stage = std::pair<std::uint64_t, std::function<Arrangement()>>;
  for (const auto& [workOfZones, findPlan] :
       {Stage{kWork.workOfSmallZones, [&] { return searchOn(kWork.workBeforeSolver); }},
        Stage{kWork.workOfMiddlingZones, [&] { return solve(1, kWork.workOfSolverAlone); }},
        Stage{kWork.workOfLargeZones, [&] { return solve(coreCount(), kAllTheWork); }}}) {
    if (zones.provesImpossible(workOfZones, budget)) return {Verdict::Impossible};
    if (found.verdict == Verdict::GaveUp && !budget.exhausted()) found = findPlan();
    if (isSettled()) return found;
  }
  if (found.verdict == Verdict::Impossible) return Arrangement::gaveUp(Why::OnlyNearCratesTried);
  return Arrangement::gaveUp(limitMetIn(budget));
}

Arrangement displacing(const Position& position, const MoveTask& task, const Bystanders& bystanders,
                       Budget& budget) {
  const auto subproblem =
      Subproblem::of(position, task, bystanders, Subproblem::Swaps::Barred, budget.meter());
  if (!subproblem) return Arrangement::gaveUp(Why::TooLargeToSearch);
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
  best.limit = limitMetIn(budget);
  return best;
}

}  // namespace

Arrangement arrange(const Position& position, const MoveTask& task, OtherPieces others,
                    const Bystanders& bystanders, Budget& budget) {
  // With nothing else to move, what failed before would fail again.
  const bool isHopeless = task.crates.empty() || others == OtherPieces::Known;
  if (bystanders.movable.empty() && isHopeless) return {Verdict::Impossible};
  if (others != OtherPieces::Move) return exactly(position, task, bystanders, budget);
  Arrangement arrangement = displacing(position, task, bystanders, budget);
  if (arrangement.verdict != Verdict::Impossible || bystanders.areAll) return arrangement;
  return Arrangement::gaveUp(Why::OnlyNearCratesTried);
}

}  // namespace nudge::crates
