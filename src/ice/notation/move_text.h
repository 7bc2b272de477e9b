#pragma once

#include "ice/rules/level.h"
#include "ice/rules/position.h"
#include "puzzle/aids/square_motion.h"
#include "puzzle/notation.h"

// Solutions as text: a line for each run of one critter's slides, and for each other action.
namespace nudge::ice {

// Checks every description against the state. Bare moves are for the critter that slid last.
// Throws InputError for a line that is no action at all.
ParsedMoves readActions(const Position& position, std::string_view text);
std::string writeActions(Position position, MoveSpan moves);

// The text as it reads on a board that has been moved so. Comments and mistakes stay as they are.
std::string movedActions(std::string_view text, const SquareMotion& motion);

// In words, for a player: "Slide the red penguin left".
std::string describeAction(const Level& level, const State& state, Action action);

}  // namespace nudge::ice
