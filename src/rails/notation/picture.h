#pragma once

#include "rails/rules/board.h"

namespace nudge::rails {

// A character for each cell, with each junction's toe drawn heavy.
std::vector<std::string> pictureOf(const Board& board);

}  // namespace nudge::rails
