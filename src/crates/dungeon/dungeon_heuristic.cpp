#include "crates/dungeon/dungeon_heuristic.h"

#include <algorithm>

namespace nudge::crates {

DungeonHeuristic::DungeonHeuristic(const Subproblem& subproblem)
    : Heuristic(subproblem),
      nowhere_(subproblem.maze().size(), kTooFar),
      chambers_(subproblem.maze().size()) {
  SearchState doors(subproblem.maze(), subproblem.meter());
  for (std::size_t index = subproblem.unlocked().crates().size(); index < doors.crates().size();
       ++index) {
    const Spot spot = subproblem.maze().crates()[index];
    if (std::ranges::count(subproblem.keys(), spot) == 0)
      doors.move(static_cast<CrateIndex>(index), spot);
  }
  CutVertices floor(subproblem.maze());
  floor.surveyAll(doors);
  SpotMap<std::uint32_t> numbers(subproblem.maze().size(), UINT32_MAX);
  SearchState empty = subproblem.problem().emptyState();
  empty.measureWalks(subproblem.maze().pushers().front());
  std::uint32_t count = 0;
  for (const Spot spot : empty.nearestFirst()) {
    if (numbers[floor.regionOf(spot)] == UINT32_MAX) numbers[floor.regionOf(spot)] = count++;
    chambers_[spot] = numbers[floor.regionOf(spot)];
  }
}

void DungeonHeuristic::chooseChamber(const SearchState& state) {
  const Maze& maze = subproblem().maze();
  std::vector<std::uint32_t> unfinished;
  std::vector<std::uint32_t> open;
  for (const Spot spot : subproblem().cratesIn(state)) {
    const CrateIndex crate = state.crateAt(spot);
    if (!subproblem().isPlaced(crate, spot)) unfinished.push_back(chambers_[maze.crates()[crate]]);
    if (!state.waysToMove(SearchMode::Push, spot).empty())
      open.push_back(chambers_[maze.crates()[crate]]);
  }
  for (const Spot key : subproblem().keys()) {
    if (subproblem().isStillThere(state, key)) unfinished.push_back(chambers_[key]);
  }
  chamber_ = UINT32_MAX;
  for (const std::uint32_t chamber : open) {
    if (std::ranges::count(unfinished, chamber) > 0) chamber_ = std::min(chamber_, chamber);
  }
}

const SpotMap<Distance>& DungeonHeuristic::allowedSpotsFor(CrateIndex crate) const {
  const bool mayMove =
      !keepsToOneChamber_ || chambers_[subproblem().maze().crates()[crate]] == chamber_;
  return mayMove ? subproblem().distancesFor(crate) : nowhere_;
}

int DungeonHeuristic::costAt(CrateIndex crate, Spot spot) const {
  if (subproblem().isPlaced(crate, spot)) return 0;
  return kParameters.planner.misplaced + subproblem().distancesFor(crate)[spot];
}

int DungeonHeuristic::estimate(const SearchState& state) {
  if (keepsToOneChamber_) chooseChamber(state);
  int total = Heuristic::estimate(state);
  for (const Spot key : subproblem().keys())
    total += subproblem().isStillThere(state, key) ? kParameters.planner.keyLeft : 0;
  return total;
}

}  // namespace nudge::crates
