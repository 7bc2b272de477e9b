#pragma once

#include "crates/solve/maze.h"
#include "search/trace.h"

namespace nudge::crates {

// One crate's part in a plan, until another crate is touched.
struct Leg {
  Cell crate;
  std::vector<Direction> shoves;
};

std::vector<Leg> legsOf(const Maze& maze, const Shoves& shoves);

// The moves for the legs and then a walk to `finish`, if there is one. The one-crate planner
// shortens each leg where it can, and the trace gets each as a sub-goal with that search under it.
// Keys are picked up as soon as they can be. Nothing if a leg needs the cell of one that cannot.
std::optional<Moves> movesAlong(const Position& start, const std::vector<Leg>& legs, Cell finish,
                                Preference preference, Trace* trace);

}  // namespace nudge::crates
