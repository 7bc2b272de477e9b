#pragma once

#include "crates/deadlock/detector.h"

namespace nudge::crates {

// The tests for losses that anyone can see on the board: a crate in a corner or against a wall with
// no goal, and crates that are frozen together. A DeadlockDetector finds all of these too.
class PlainSight {
 public:
  PlainSight(const Maze& maze, SearchMode mode, WorkMeter& meter)
      : problem_(SearchProblem::withoutForesight(maze, mode, meter)) {}

  // Looks around the crate that has just moved.
  std::optional<DeadlockDetector::Finding> afterMoving(const SearchState& state, Spot crate);

 private:
  bool isHeldByWalls(Kind kind, Spot crate) const;

  SearchProblem problem_;
  FreezeFinder freezer_{problem_};
};

}  // namespace nudge::crates
