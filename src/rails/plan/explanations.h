#pragma once

#include "rails/rules/position.h"

namespace nudge::rails {

// What is on the cell and what it does. Empty where a tap lays or flips a piece instead.
std::string explanationOf(const Position& position, Cell cell);

}  // namespace nudge::rails
