#pragma once

#include "crates/assist/move_task.h"
#include "search/work_meter.h"

namespace nudge::crates {

// The goals that are joined to `goal` by sides, itself included. None if it is no goal.
std::vector<Cell> goalAreaAt(const Position& position, Cell goal);

// Whether the area has a free goal for each of the crates.
bool hasRoomFor(const Position& position, std::span<const Cell> area, std::span<const Cell> crates);

// Sends the crates, for which there has to be room, to the goals that should be filled first if
// the rest of the area is to stay within reach.
MoveTask packInto(const Position& position, std::span<const Cell> area, std::vector<Cell> crates,
                  WorkMeter& meter);

// Plans packInto for whichever crate that is not home yet gets there most cheaply.
Answer packNext(const Position& position, std::span<const Cell> area, const PlanOptions& options,
                Budget& budget, Trace* trace);

}  // namespace nudge::crates
