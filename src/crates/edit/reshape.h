#pragma once

#include <string>
#include <string_view>

#include "crates/rules/board.h"
#include "grid/motion.h"

// Turning, mirroring and trimming, which leave the puzzle as it is.
namespace nudge::crates {

// Squares keep their margins. The other tilings do not turn rectangles into rectangles, so there
// the result is trimmed, and where the old edge confined the pusher a wall takes over.
Board moved(const Board& board, const Motion& motion);

// The smallest board that holds every wall, goal and piece, and all the floor in play.
Board trimmed(const Board& board);

// Written moves for `board`, legal or not, as they read on moved(board, motion).
std::string movedMoves(const Board& board, const Motion& motion, std::string_view moves);

}  // namespace nudge::crates
