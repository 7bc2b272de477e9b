#pragma once

#include "crates/state/maze.h"
#include "puzzle/advisor.h"

namespace nudge::crates {

// Best-first search over single steps of every pusher, since they can stand in each other's way.
// `maze` is that of the position, whose keys and doors it heeds.
Answer solveStepByStep(const Position& position, const Maze& maze, const SolveOptions& options,
                       Budget& budget);

}  // namespace nudge::crates
