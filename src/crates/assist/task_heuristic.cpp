#include "crates/assist/task_heuristic.h"

#include <algorithm>

#include "crates/state/route.h"

namespace nudge::crates {

int TaskHeuristic::costAt(CrateIndex crate, Spot spot) const {
  const int inTheWay =
      route_[spot] && !subproblem_.isChosen(crate) ? kParameters.planner.inTheWay : 0;
  if (subproblem_.isPlaced(crate, spot)) return inTheWay;
  if (!mustBePlaced(crate)) return inTheWay + kParameters.planner.displaced;
  return inTheWay + kParameters.planner.misplaced +
         subproblem_.problem().distances(subproblem_.maze().kinds()[crate])[spot];
}

bool TaskHeuristic::canFinish(const SearchState& state) const {
  return subproblem_.maze().finish() == Spot::Wall || state.reaches(subproblem_.maze().finish());
}

void TaskHeuristic::findRoute(const SearchState& state) {
  const Maze& maze = subproblem_.maze();
  Route route{SpotMap<bool>(maze.size()), maze.finish()};
  SpotMap<CrateRole> roles(maze.size());
  std::vector<Spot> unfilled = subproblem_.targets();
  std::erase_if(unfilled, [&](Spot spot) {
    return subproblem_.hasCrateAt(state, spot) && subproblem_.isPlaced(state.crateAt(spot), spot);
  });
  if (!unfilled.empty() && subproblem_.targets().size() < subproblem_.cratesIn(state).size()) {
    for (const Spot spot : subproblem_.cratesIn(state)) {
      const CrateIndex crate = state.crateAt(spot);
      roles[spot] = subproblem_.isChosen(crate) && !subproblem_.isPlaced(crate, spot)
                        ? CrateRole::Wanted
                        : CrateRole::InTheWay;
    }
    route = easiestDelivery(subproblem_.problem(), roles, unfilled);
  }
  if (route.firstStance != Spot::Wall) {
    for (const Spot spot : easiestWalk(state, roles, route.firstStance)) route.spots[spot] = true;
  }
  route_ = std::move(route.spots);
}

int TaskHeuristic::estimate(const SearchState& state) {
  findRoute(state);
  int total = canFinish(state) ? 0 : kParameters.planner.misplaced;
  for (const Spot spot : subproblem_.cratesIn(state)) total += costAt(state.crateAt(spot), spot);
  return total;
}

int TaskHeuristic::change(CrateIndex crate, Spot from, Spot to) const {
  return costAt(crate, to) - costAt(crate, from);
}

bool TaskHeuristic::isHopeless() const {
  const Maze& maze = subproblem_.unlocked();
  for (std::size_t crate = 0; crate < maze.crates().size(); ++crate) {
    if (mustBePlaced(static_cast<CrateIndex>(crate)) &&
        subproblem_.problem().isDead(maze.kinds()[crate], maze.crates()[crate]))
      return true;
  }
  return false;
}

bool TaskHeuristic::isDone(const SearchState& state) const {
  return canFinish(state) && std::ranges::all_of(subproblem_.cratesIn(state), [&](Spot spot) {
           const CrateIndex crate = state.crateAt(spot);
           return !mustBePlaced(crate) || subproblem_.isPlaced(crate, spot);
         });
}

}  // namespace nudge::crates
