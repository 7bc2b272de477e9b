#pragma once

#include "crates/assist/move_task.h"

namespace nudge::crates {

// The fewest crates that have to be taken away for a walk, or for one crate's run. Empty if the
// walls stop the task anyway. Where proving that would take more than a frame, it gives a set from
// which none can be left out, and on a vast board one that it has had no time to thin out.
std::vector<Cell> cratesInTheWay(const Position& position, const MoveTask& task, Budget& budget);

}  // namespace nudge::crates
