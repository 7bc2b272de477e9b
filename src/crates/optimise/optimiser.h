#pragma once

#include "crates/rules/position.h"
#include "search/budget.h"

namespace nudge::crates {

// Shortens a solution from a position of forward play, until it can do no more, the budget ends or
// it has looked at `mostPositions`. The result is never worse.
Moves optimise(const Position& position, MoveSpan solution, Preference preference, Budget& budget,
               std::size_t mostPositions = SIZE_MAX);

}  // namespace nudge::crates
