#pragma once

#include "crates/rules/board.h"

namespace nudge::test {

// The names of the ways in which a dungeon's rooms depend on each other, worked out from the board
// alone by opening its doors key by key.
std::vector<std::string> dependenciesIn(const crates::Board& board);

}  // namespace nudge::test
