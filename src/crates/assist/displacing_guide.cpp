#include "crates/assist/displacing_guide.h"

#include <algorithm>

namespace nudge::crates {

using Cause = DeadlockDetector::Cause;

struct DisplacingGuide::WholeLevel {
  explicit WholeLevel(Maze whole) : maze(std::move(whole)) { yard.load(maze.crates()); }

  Maze maze;
  Quest quest{maze, Flow::Push};
  DeadlockDetector detector{quest};
  Yard yard{maze};
};

DisplacingGuide::DisplacingGuide(const Position& position, const Site& site)
    : ErrandGuide(site),
      grounds_(site.unlocked().kindLimit(), SpotMap<Distance>(site.unlocked().size())) {
  std::optional<Maze> whole = position.level().reversed() ? std::nullopt : Maze::of(position);
  if (!whole) return;
  level_ = std::make_unique<WholeLevel>(std::move(*whole));
  for (const Spot spot : site.unlocked().crates())
    indicesInLevel_.push_back(level_->yard.crateAt(inLevel(spot)));
  findGrounds();
  lostAnyway_ = targetsLoseAnyway();
}

DisplacingGuide::~DisplacingGuide() = default;

Spot DisplacingGuide::inLevel(Spot spot) const {
  return level_->maze.spotOf(site().unlocked().cellOf(spot));
}

// A crate that starts on a dead cell needs such cells to step aside and back.
void DisplacingGuide::findGrounds() {
  const Maze& maze = site().unlocked();
  std::vector<bool> startsDead(maze.kindLimit());
  std::vector<Kind> kindInLevel(maze.kindLimit());
  for (std::size_t crate = 0; crate < maze.crates().size(); ++crate) {
    const std::size_t kind = indexOf(maze.kinds()[crate]);
    kindInLevel[kind] = level_->maze.kinds()[indicesInLevel_[crate]];
    if (level_->quest.isDead(kindInLevel[kind], inLevel(maze.crates()[crate])))
      startsDead[kind] = true;
  }
  for (std::size_t kind = 1; kind < maze.kindLimit(); ++kind) {
    for (const Spot spot : maze.spots()) {
      if (!startsDead[kind] && level_->quest.isDead(kindInLevel[kind], inLevel(spot)))
        grounds_[kind][spot] = kTooFar;
    }
  }
}

// Then it is the player's own doing, and no reason to refuse.
bool DisplacingGuide::targetsLoseAnyway() {
  const Maze& maze = site().unlocked();
  Yard wished(maze);
  std::vector<Spot> crates = maze.goals();
  for (std::size_t crate = 0; crate < crates.size(); ++crate) {
    if (!site().isPlaced(static_cast<CrateIndex>(crate), crates[crate])) crates[crate] = Spot::Wall;
  }
  wished.load(crates);
  showLevel(wished);
  return level_->detector.hasTooFewGoals(level_->yard) ||
         std::ranges::any_of(level_->yard.crates(), [&](Spot spot) {
           return spot != Spot::Wall && level_->detector.losesAtOnce(level_->yard, spot);
         });
}

void DisplacingGuide::showLevel(const Yard& yard) {
  for (const CrateIndex index : indicesInLevel_) level_->yard.move(index, Spot::Wall);
  for (std::size_t crate = 0; crate < indicesInLevel_.size(); ++crate)
    level_->yard.move(indicesInLevel_[crate], inLevel(yard.crates()[crate]));
}

const SpotMap<Distance>& DisplacingGuide::groundFor(CrateIndex crate) const {
  const Kind kind = site().unlocked().kinds()[crate];
  return site().isChosen(crate) ? site().quest().distances(kind) : grounds_[indexOf(kind)];
}

bool DisplacingGuide::isDisplaced(const Yard& yard, Spot spot) const {
  return site().hasCrateAt(yard, spot) && !site().isPlaced(yard.crateAt(spot), spot);
}

std::size_t DisplacingGuide::displacedIn(const Yard& yard) const {
  return std::ranges::count_if(site().cratesIn(yard),
                               [&](Spot spot) { return isDisplaced(yard, spot); });
}

bool DisplacingGuide::admits(const Yard& yard, const Hop& last) {
  if (!level_ || lostAnyway_ || site().isChosen(last.crate) || !isDisplaced(yard, last.to))
    return true;
  showLevel(yard);
  return !level_->detector.losesAtOnce(level_->yard, inLevel(last.to));
}

bool DisplacingGuide::displacedCratesLose(const Yard& yard) {
  if (!level_ || displacedIn(yard) == 0) return false;
  showLevel(yard);
  level_->yard.explore(inLevel(yard.firstReached()));
  const auto isAtFault = [&](Spot culprit) {
    return isDisplaced(yard, site().unlocked().spotOf(level_->maze.cellOf(culprit)));
  };
  return std::ranges::any_of(site().cratesIn(yard), [&](Spot spot) {
    if (!site().isChosen(yard.crateAt(spot)) && !isDisplaced(yard, spot)) return false;
    const auto finding = level_->detector.afterMoving(level_->yard, inLevel(spot));
    if (!finding) return false;
    return finding->cause == Cause::TooFewGoals ? !lostAnyway_
                                                : std::ranges::any_of(finding->crates, isAtFault);
  });
}

}  // namespace nudge::crates
