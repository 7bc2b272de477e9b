#pragma once

#include "ice/rules/position.h"

namespace nudge::ice {

// What is on the cell and what it does, for a player.
std::string explanationOf(const Position& position, Cell cell);

}  // namespace nudge::ice
