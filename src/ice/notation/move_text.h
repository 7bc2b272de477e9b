#pragma once

#include "ice/rules/level.h"
#include "play/notation.h"
#include "play/square_motion.h"

// Solutions as text: a line for each run of one critter's slides, and for each other action.
namespace nudge::ice {

// Checks every description against the state. `selected` is the critter that bare moves are for.
// Throws InputError for a line that is no action at all.
ParsedMoves readActions(const Level& level, State state, std::optional<std::size_t> selected,
                        std::string_view text);

std::string writeActions(const Level& level, State state, MoveSpan moves);

// The same text for a board that has been moved so. Comments and mistakes stay as they are.
std::string movedActions(std::string_view text, const SquareMotion& motion);

// In words, for a player: "Slide the red penguin left".
std::string describeAction(const Level& level, const State& state, Action action);

}  // namespace nudge::ice
