#pragma once

#include "crates/state/maze.h"
#include "search/work_meter.h"

namespace nudge::crates {

// A way to leave a level to one pusher: the others walk to where they are least in the way, and
// then count as walls.
struct Solo {
  Moves opening;
  Maze maze;  // After the opening.
};

// One for each pusher that could get to all the work alone, the most promising first. `whole` is
// the maze of the position. With one pusher, that is the only solo.
std::vector<Solo> solosFor(const Position& position, const Maze& whole, WorkMeter& meter);

}  // namespace nudge::crates
