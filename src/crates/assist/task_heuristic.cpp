#include "crates/assist/task_heuristic.h"

#include <algorithm>

#include "crates/state/route.h"

namespace nudge::crates {

int TaskHeuristic::costAt(CrateIndex crate, Spot spot) const {
  const int inTheWay =
      route_[spot] && !subproblem().isChosen(crate) ? kParameters.planner.inTheWay : 0;
  if (subproblem().isPlaced(crate, spot)) return inTheWay;
  if (!mustBePlaced(crate)) return inTheWay + kParameters.planner.displaced;
  return inTheWay + kParameters.planner.misplaced + subproblem().distancesFor(crate)[spot];
}

bool TaskHeuristic::canFinish(const SearchState& state) const {
  return subproblem().maze().finish() == Spot::Wall || state.reaches(subproblem().maze().finish());
}

void TaskHeuristic::findRoute(const SearchState& state) {
  const Maze& maze = subproblem().maze();
  Route route{SpotMap<bool>(maze.size()), maze.finish()};
  SpotMap<CrateRole> roles(maze.size());
  std::vector<Spot> unfilled = subproblem().targets();
  std::erase_if(unfilled, [&](Spot spot) {
    return state.hasCrate(spot) && subproblem().isPlaced(state.crateAt(spot), spot);
  });
  if (!unfilled.empty() && subproblem().targets().size() < state.crates().size()) {
    for (const Spot spot : state.crates()) {
      const CrateIndex crate = state.crateAt(spot);
      roles[spot] = subproblem().isChosen(crate) && !subproblem().isPlaced(crate, spot)
                        ? CrateRole::Wanted
                        : CrateRole::InTheWay;
    }
    route = easiestDelivery(subproblem().problem(), roles, unfilled);
  }
  if (route.firstStance != Spot::Wall) {
    for (const Spot spot : easiestWalk(state, roles, route.firstStance)) route.spots[spot] = true;
  }
  route_ = std::move(route.spots);
}

int TaskHeuristic::estimate(const SearchState& state) {
  findRoute(state);
  return Heuristic::estimate(state) + (canFinish(state) ? 0 : kParameters.planner.misplaced);
}

bool TaskHeuristic::isHopeless() const {
  const Maze& maze = subproblem().maze();
  for (std::size_t crate = 0; crate < maze.crates().size(); ++crate) {
    if (mustBePlaced(static_cast<CrateIndex>(crate)) &&
        subproblem().problem().isDead(maze.kinds()[crate], maze.crates()[crate]))
      return true;
  }
  return false;
}

bool TaskHeuristic::isDone(const SearchState& state) const {
  return canFinish(state) && std::ranges::all_of(state.crates(), [&](Spot spot) {
           const CrateIndex crate = state.crateAt(spot);
           return !mustBePlaced(crate) || subproblem().isPlaced(crate, spot);
         });
}

}  // namespace nudge::crates
