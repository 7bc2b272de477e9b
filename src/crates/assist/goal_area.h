#pragma once

#include "crates/assist/move_task.h"
#include "search/work_meter.h"

namespace nudge::crates {

// Whether goals with one cell of floor between them still belong together.
enum class Gaps : bool { None, OneCell };

// The goals that are joined to `goal`, itself included. None if it is no goal.
std::vector<Cell> goalAreaAt(const Position& position, Cell goal, Gaps gaps = Gaps::None);

// The area's free goals, in the order in which crates from `sources` should fill them if the rest
// are to stay within reach. Within a layer any order will do, and the farthest come first.
std::vector<std::vector<Cell>> layersToFill(const Position& position, std::span<const Cell> area,
                                            std::span<const Cell> sources, WorkMeter& meter);

// Whether the area has a free goal for each of the crates.
bool hasRoomFor(const Position& position, std::span<const Cell> area, std::span<const Cell> crates);

// Sends the crates, for which there has to be room, to the goals that should be filled first if
// the rest of the area is to stay within reach.
MoveTask packInto(const Position& position, std::span<const Cell> area, std::vector<Cell> crates,
                  WorkMeter& meter);

}  // namespace nudge::crates
