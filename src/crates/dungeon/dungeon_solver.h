#pragma once

#include "crates/rules/position.h"
#include "play/advisor.h"

// Solving and optimising while some doors are still locked.
namespace nudge::crates {

Answer solveDungeon(const Position& position, const SolveOptions& options, Budget& budget,
                    Trace* trace);

Moves optimiseDungeon(const Position& position, MoveSpan solution, Preference preference,
                      Budget& budget);

}  // namespace nudge::crates
