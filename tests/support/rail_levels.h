#pragma once

#include "base/dice.h"
#include "rails/rules/level.h"

namespace nudge::test {

// Rows of format B codes, ended by '|'; "1:3/2" has modifier 3 and number 2. Cars are written
// "X,Y" with a heading from "lrud" and a kind from "PFD", as in "0,1rP", and numbered as they come.
rails::Board railBoard(std::string_view tiles, std::string_view cars, std::uint32_t pieces = 0,
                       std::uint32_t semaphores = 0);

// A playable board with at most that many empty cells, which can often be won.
rails::Board smallRailBoard(Dice& dice, std::size_t emptyCells);

// The fewest pieces, by running every layout there is.
std::optional<std::uint32_t> plainRailSolve(const rails::Level& level);

}  // namespace nudge::test
