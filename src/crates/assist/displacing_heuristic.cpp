#include "crates/assist/displacing_heuristic.h"

#include <algorithm>

#include "crates/deadlock/detector.h"

namespace nudge::crates {

using Cause = DeadlockDetector::Cause;

struct DisplacingHeuristic::WholeLevel {
  WholeLevel(Maze whole, WorkMeter& meter)
      : maze(std::move(whole)), problem(maze, SearchMode::Push, meter) {
    state.load(maze.crates());
  }

  Maze maze;
  SearchProblem problem;
  DeadlockDetector detector{problem};
  SearchState state = problem.emptyState();
};

DisplacingHeuristic::DisplacingHeuristic(const Position& position, const Subproblem& subproblem)
    : TaskHeuristic(subproblem),
      allowedSpots_(subproblem.maze().kindLimit(), SpotMap<Distance>(subproblem.maze().size())) {
  std::optional<Maze> whole = position.level().reversed() ? std::nullopt : Maze::of(position);
  if (!whole) return;
  level_ = std::make_unique<WholeLevel>(std::move(*whole), subproblem.meter());
  for (const Spot spot : subproblem.maze().crates())
    indicesInLevel_.push_back(level_->state.crateAt(inLevel(spot)));
  findAllowedSpots();
  lostAnyway_ = targetsLoseAnyway();
}

DisplacingHeuristic::~DisplacingHeuristic() = default;

Spot DisplacingHeuristic::inLevel(Spot spot) const {
  return level_->maze.spotOf(subproblem().maze().cellOf(spot));
}

// A crate that starts on a dead cell needs such cells to step aside and back.
void DisplacingHeuristic::findAllowedSpots() {
  const Maze& maze = subproblem().maze();
  std::vector<bool> startsDead(maze.kindLimit());
  std::vector<Kind> kindInLevel(maze.kindLimit());
  for (std::size_t crate = 0; crate < maze.crates().size(); ++crate) {
    const std::size_t kind = indexOf(maze.kinds()[crate]);
    kindInLevel[kind] = level_->maze.kinds()[indicesInLevel_[crate]];
    if (level_->problem.isDead(kindInLevel[kind], inLevel(maze.crates()[crate])))
      startsDead[kind] = true;
  }
  for (std::size_t kind = 1; kind < maze.kindLimit(); ++kind) {
    for (const Spot spot : maze.spots()) {
      if (!startsDead[kind] && level_->problem.isDead(kindInLevel[kind], inLevel(spot)))
        allowedSpots_[kind][spot] = kTooFar;
    }
  }
}

// If the targets alone lose the level, that is the player's own doing, and no reason to refuse a
// plan.
bool DisplacingHeuristic::targetsLoseAnyway() {
  const Maze& maze = subproblem().maze();
  SearchState wished = subproblem().problem().emptyState();
  std::vector<Spot> crates = maze.goals();
  for (std::size_t crate = 0; crate < crates.size(); ++crate) {
    if (!subproblem().isPlaced(static_cast<CrateIndex>(crate), crates[crate]))
      crates[crate] = Spot::Wall;
  }
  wished.load(crates);
  showLevel(wished);
  return level_->detector.hasTooFewGoals(level_->state) ||
         std::ranges::any_of(level_->state.crates(), [&](Spot spot) {
           return spot != Spot::Wall && level_->detector.losesAtOnce(level_->state, spot);
         });
}

void DisplacingHeuristic::showLevel(const SearchState& state) {
  for (const CrateIndex index : indicesInLevel_) level_->state.move(index, Spot::Wall);
  for (std::size_t crate = 0; crate < indicesInLevel_.size(); ++crate)
    level_->state.move(indicesInLevel_[crate], inLevel(state.crates()[crate]));
}

const SpotMap<Distance>& DisplacingHeuristic::allowedSpotsFor(CrateIndex crate) const {
  const Kind kind = subproblem().maze().kinds()[crate];
  return subproblem().isChosen(crate) ? subproblem().problem().distances(kind)
                                      : allowedSpots_[indexOf(kind)];
}

bool DisplacingHeuristic::isDisplaced(const SearchState& state, Spot spot) const {
  return state.hasCrate(spot) && !subproblem().isPlaced(state.crateAt(spot), spot);
}

std::size_t DisplacingHeuristic::displacedIn(const SearchState& state) const {
  return std::ranges::count_if(state.crates(), [&](Spot spot) { return isDisplaced(state, spot); });
}

bool DisplacingHeuristic::admits(const SearchState& state, const MacroMove& last) {
  if (!level_ || lostAnyway_ || subproblem().isChosen(last.crate) || !isDisplaced(state, last.to))
    return true;
  showLevel(state);
  return !level_->detector.losesAtOnce(level_->state, inLevel(last.to));
}

bool DisplacingHeuristic::displacedCratesLose(const SearchState& state) {
  if (!level_ || displacedIn(state) == 0) return false;
  showLevel(state);
  level_->state.findReachable(inLevel(state.normalisedPusher()));
  const auto isAtFault = [&](Spot culprit) {
    return isDisplaced(state, subproblem().maze().spotOf(level_->maze.cellOf(culprit)));
  };
  return std::ranges::any_of(state.crates(), [&](Spot spot) {
    if (!subproblem().isChosen(state.crateAt(spot)) && !isDisplaced(state, spot)) return false;
    const auto finding = level_->detector.afterMoving(level_->state, inLevel(spot));
    if (!finding) return false;
    return finding->cause == Cause::TooFewGoals ? !lostAnyway_
                                                : std::ranges::any_of(finding->crates, isAtFault);
  });
}

}  // namespace nudge::crates
