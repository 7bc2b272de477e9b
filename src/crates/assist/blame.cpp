#include "crates/assist/blame.h"

#include <algorithm>

#include "crates/assist/subproblem.h"
#include "crates/state/route.h"
#include "search/budget.h"
#include "search/subsets.h"

namespace nudge::crates {
namespace {

using Cells = std::vector<Cell>;

Cells besides(Cells cells, std::span<const Cell> some) {
  Cells sorted(some.begin(), some.end());
  std::ranges::sort(sorted);
  std::erase_if(cells, [&](Cell cell) { return std::ranges::binary_search(sorted, cell); });
  return cells;
}

// The cells of a way that meets few crates, though the pusher may not get round on it.
Cells easiestWay(const Position& position, const MoveTask& task, const Cells& others,
                 WorkMeter& meter) {
  const auto subproblem =
      Subproblem::of(position, task, Bystanders{others}, Subproblem::Swaps::Allowed, meter);
  if (!subproblem) return {};
  const Maze& maze = subproblem->maze();
  SearchState state = subproblem->problem().emptyState();
  state.load(maze.crates());
  state.findReachable(maze.pushers().front());
  SpotMap<CrateRole> roles(maze.size());
  for (const Cell crate : others) roles[maze.spotOf(crate)] = CrateRole::InTheWay;
  Route route{SpotMap<bool>(maze.size()), maze.finish()};
  if (!task.crates.empty()) {
    roles[maze.spotOf(task.crates[0])] = CrateRole::Wanted;
    route = easiestDelivery(subproblem->problem(), roles, subproblem->targets());
    roles[maze.spotOf(task.crates[0])] = CrateRole::Fixed;
  }
  if (route.firstStance == Spot::Wall) return {};
  for (const Spot spot : easiestWalk(state, roles, route.firstStance)) route.spots[spot] = true;
  Cells way = others;
  std::erase_if(way, [&](Cell crate) { return !route.spots[maze.spotOf(crate)]; });
  return way;
}

// The crates that the shortest plan meets on a floor without them.
Cells metOnShortestWay(const Position& position, const MoveTask& task, Cells others,
                       Budget& budget) {
  CellMap<bool> touched(position.grid().cellCount());
  const Answer plan =
      planDirectly(without(position, others), task, Preference::FewestMoves, budget);
  for (const Effect& effect : effectsOf(position, plan.moves))
    touched[effect.pusherTo] = touched[effect.crateTo] = true;
  std::erase_if(others, [&](Cell crate) { return !touched[crate]; });
  return others;
}

}  // namespace

// A barrier is a set of crates that stops the task even with all others gone, so one crate of each
// has to go. The fewest that meet every barrier found so far either do, or show up another barrier.
std::vector<Cell> cratesInTheWay(const Position& position, const MoveTask& task, Budget& budget) {
  const Cells others = Bystanders::all(position, task).movable;
  Cells met = metOnShortestWay(position, task, others, budget);
  if (met.size() <= 1) return met;
  Budget trying = budget.branch({.work = kParameters.planner.workForObstacles});
  const auto clearsTheWay = [&](std::span<const Cell> gone) {
    return trying.spend(position.grid().cellCount()) &&
           planDirectly(without(position, gone), task, Preference::FewestMoves, trying).found();
  };
  const auto fewestOf = [&](Cells preferred) {
    std::ranges::copy(besides(met, preferred), std::back_inserter(preferred));
    return minimalSubset<Cell>(preferred, clearsTheWay);
  };

  Cells fewest = fewestOf(easiestWay(position, task, others, budget.meter()));
  Budget proving = budget.branch({.work = kParameters.planner.workForFewestObstacles});
  std::vector<Cells> barriers;
  Cells tried;
  while (fewest.size() > 1 && !proving.exhausted()) {
    barriers.push_back(minimalSubset<Cell>(besides(others, tried), [&](std::span<const Cell> kept) {
      return proving.exhausted() || !clearsTheWay(besides(others, kept));
    }));
    const std::optional<Cells> hitting =
        proving.exhausted() ? std::nullopt : smallestHittingSet(barriers, fewest.size(), proving);
    if (!hitting) break;
    tried = *hitting;
    if (clearsTheWay(tried)) fewest = tried;
    if (fewest == tried) break;
  }
  if (proving.exhausted() && !tried.empty())
    fewest = std::min(fewest, fewestOf(tried),
                      [](const Cells& a, const Cells& b) { return a.size() < b.size(); });
  std::ranges::sort(fewest);
  return fewest;
}

}  // namespace nudge::crates
