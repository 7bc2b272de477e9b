#pragma once

#include <vector>

#include "crates/rules/board.h"

// Putting a board's walls in order. A board without a pusher is left as it is.
namespace nudge::crates {

// Walls in a play area that reaches the edge, growing the board so that the area stays the same.
Board enclosed(const Board& board);

// Crops the board to the play area, with walls one cell thick and full corners, and clears the
// rest. Where the edge of the board confines the area, it stays open.
Board normalized(const Board& board);

// Makes walls of crates that can never leave their goals and of dead ends that no solution needs,
// then normalizes. Cells in `spared` stay open.
Board tidied(const Board& board, const std::vector<Point>& spared = {});

}  // namespace nudge::crates
