#pragma once

#include "crates/rules/position.h"
#include "puzzle/advisor.h"

// Solving and optimising while some doors are still locked.
namespace nudge::crates {

Answer solveDungeon(const Position& position, const SolveOptions& options, Budget& budget,
                    Trace* trace);

// `mostPositions` is for each stretch between two keys.
Moves optimiseDungeon(const Position& position, MoveSpan solution, Metric metric, Budget& budget,
                      std::size_t mostPositions = SIZE_MAX);

}  // namespace nudge::crates
