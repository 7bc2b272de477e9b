#pragma once

#include "crates/solve/feature_lane.h"
#include "search/trace.h"

// The solver's work, written out for the debugger once it is over.
namespace nudge::crates {

// The first part of a forward lane's tree with its feature cells, and its packing order.
void recordLane(const Maze& maze, const FeatureLane& lane, Trace& trace);

// The solution as the winning branch, whichever lane found it.
void recordSolution(const Position& position, MoveSpan moves, Trace& trace);

}  // namespace nudge::crates
