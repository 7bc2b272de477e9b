#include "crates/assist/again.h"

#include <algorithm>
#include <set>

#include "crates/assist/goal_area.h"
#include "crates/plan/keys.h"
#include "crates/plan/reach.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

// The first of `goals` that any crate can get to alone, with the nearest few that can.
std::vector<MoveTask> tasksForOneCrate(Position position, std::span<const Cell> goals,
                                       std::span<const Cell> crates, Budget& budget) {
  constexpr std::size_t kEnough = 12;
  collectKeys(position);
  const Grid& grid = position.grid();
  CellMap<std::size_t> rankOfGoal(grid.cellCount(), goals.size());
  for (std::size_t rank = 0; rank < goals.size(); ++rank) rankOfGoal[goals[rank]] = rank;
  const CellMap<bool> walkable = position.walkableCells();
  std::vector<MoveTask> tasks;
  std::size_t best = goals.size() - 1;
  for (const Cell crate : crates) {
    const auto isBeside = [&](Direction way) { return walkable[grid.next(crate, way)]; };
    if (std::ranges::none_of(grid.directions(), isBeside)) continue;
    if ((best == 0 && tasks.size() >= kEnough) || !budget.spend(grid.cellCount())) break;
    for (const Cell cell : reachOf(position, crate)) {
      if (rankOfGoal[cell] > best || !position.level().accepts(cell, position.crateTag(crate)))
        continue;
      if (rankOfGoal[cell] < std::exchange(best, rankOfGoal[cell])) tasks.clear();
      if (tasks.size() < kEnough) tasks.push_back(MoveTask::push(crate, cell));
    }
  }
  return tasks;
}

const MoveTask& cheapestOf(const std::vector<MoveTask>& tasks, const Position& position,
                           Preference preference, Budget& budget) {
  std::vector<std::uint64_t> ranks;
  for (const MoveTask& task : tasks) {
    const Answer plan = findTaskPlan(position, task, {preference}, budget);
    ranks.push_back(plan.found() ? rankOf(after(position, plan.moves).score(), preference)
                                 : UINT64_MAX);
  }
  return tasks[std::ranges::min_element(ranks) - ranks.begin()];
}

// Tries the nearest crates, each with a share of the time. A refusal names what stops the first.
Answer planPastOthers(const Position& position, Cell goal, std::vector<Cell> crates,
                      const PlanOptions& options, Budget& budget, Trace* trace) {
  // Known moves leave few positions to try, so there is time for more crates.
  const std::size_t most = options.others <= OtherPieces::Known ? 24 : 3;
  std::erase_if(crates, [&](Cell crate) {
    return !position.level().accepts(goal, position.crateTag(crate));
  });
  Answer refusal = Answer::impossible({crates.size() > most && options.others != OtherPieces::Stay
                                           ? Why::NoNearCrateReachesGoal
                                           : Why::NoCrateReachesGoal});
  crates.resize(std::min(crates.size(), most));
  PlanOptions each = options;
  each.timeLimit /= crates.size();
  for (const Cell crate : crates) {
    const MoveTask task = MoveTask::push(crate, goal);
    const Verdict verdict = findTaskPlan(position, task, each, budget).verdict;
    if (verdict == Verdict::Found) return planTask(position, task, options, budget, trace);
    if (verdict == Verdict::GaveUp) refusal = Answer::gaveUp();
  }
  refusal.inTheWay =
      planTask(position, MoveTask::push(crates.front(), goal), {options.preference}, budget, trace)
          .inTheWay;
  if (refusal.verdict == Verdict::Impossible && !refusal.inTheWay.empty())
    refusal.reason.why =
        refusal.inTheWay.size() == 1 ? Why::CrateBeforeNextGoal : Why::CratesBeforeNextGoal;
  refusal.culprit = goal;
  refusal.interrupted = budget.exhausted();
  return refusal;
}

}  // namespace

std::vector<Cell> areaForAgain(const Position& position, Cell last) {
  const Level& level = position.level();
  const auto isFreeGoal = [&](Cell cell) {
    return level.isGoal(cell) && level.isInside(cell) && position.isFree(cell);
  };
  std::vector<Cell> area = goalAreaAt(position, last, Gaps::OneCell);
  if (std::ranges::any_of(area, isFreeGoal)) return area;
  std::vector<Cell> free;
  for (const Point p : pointsOf(level.grid().size())) {
    if (isFreeGoal(level.grid().cellAt(p))) free.push_back(level.grid().cellAt(p));
  }
  level.grid().sortByNearness(free, last);
  return free.empty() ? free : goalAreaAt(position, free.front(), Gaps::OneCell);
}

Answer planAgain(const Position& position, std::span<const Cell> area, const PlanOptions& options,
                 Budget& budget, Trace* trace) {
  const Level& level = position.level();
  std::vector<Cell> loose = position.cratesInPlay();
  std::set<Tag> wanted;
  for (const Cell goal : area) {
    if (position.isFree(goal)) wanted.insert(level.goalTag(goal));
  }
  std::erase_if(loose, [&](Cell crate) {
    return position.isHome(crate) || !wanted.contains(position.crateTag(crate));
  });
  if (loose.empty()) return Answer::impossible({Why::NoCrateForGoals});

  std::set<Tag> offered;
  for (const Cell crate : loose) offered.insert(position.crateTag(crate));
  std::vector<Cell> goals;
  for (const std::vector<Cell>& layer : layersToFill(position, area, loose, budget.meter())) {
    if (!goals.empty()) break;
    std::ranges::copy_if(layer, std::back_inserter(goals), [&](Cell goal) {
      return position.isFree(goal) && offered.contains(level.goalTag(goal));
    });
  }
  position.grid().sortByNearness(loose, goals.front());
  const std::vector<MoveTask> tasks = tasksForOneCrate(position, goals, loose, budget);
  if (budget.exhausted()) return Answer::gaveUp();
  if (tasks.empty()) return planPastOthers(position, goals.front(), loose, options, budget, trace);
  const MoveTask& task = cheapestOf(tasks, position, options.preference, budget);
  return budget.exhausted() ? Answer::gaveUp() : planTask(position, task, options, budget, trace);
}

}  // namespace nudge::crates
