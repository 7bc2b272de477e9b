#pragma once

#include "crates/solve/maze.h"
#include "play/advisor.h"

namespace nudge::crates {

// Best-first search over single steps of every pusher, since they can stand in each other's way.
Answer solveWithSeveralPushers(const Maze& maze, const SolveOptions& options, Budget& budget);

}  // namespace nudge::crates
