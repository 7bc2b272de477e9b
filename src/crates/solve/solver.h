#pragma once

#include "crates/rules/position.h"
#include "puzzle/advisor.h"

namespace nudge::crates {

// Moves that win from a position of forward play, checked by playing them through the rules.
Answer solve(const Position& position, const SolveOptions& options, Budget& budget,
             Trace* trace = nullptr);

// Whether the moves are all legal and end in a win.
bool wins(const Position& position, MoveSpan moves);

}  // namespace nudge::crates
