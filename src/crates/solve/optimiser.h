#pragma once

#include "crates/rules/position.h"
#include "puzzle/advisor.h"

namespace nudge::crates {

// As Advisor::optimise. It goes on until the budget ends, or it has proved that there is no gain.
Answer optimise(const Position& position, MoveSpan solution, const OptimiseOptions& options,
                Budget& budget);

// Only takes the plainest detours out of a solution, and does the same on every machine.
Moves tidied(const Position& position, MoveSpan solution, Budget& budget);

}  // namespace nudge::crates
