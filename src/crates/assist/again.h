#pragma once

#include "crates/assist/move_task.h"

namespace nudge::crates {

// The goals round `last`, or if those are full, the nearest that are not. None if all are full.
std::vector<Cell> areaForAgain(const Position& position, Cell last);

// Sends a crate that is not home yet to the goal of the area that is to be filled next. If none can
// get there, the answer's culprit is that goal.
Answer planAgain(const Position& position, std::span<const Cell> area, const PlanOptions& options,
                 Budget& budget, Trace* trace);

}  // namespace nudge::crates
