#pragma once

#include "crates/rules/position.h"

namespace nudge::crates {

// Walks to every key that the active pusher can get to without a push, the nearest first, and
// returns those moves.
Moves collectKeys(Position& position);

// Walks to just those keys whose doors shut the pusher off from `places`, and returns the moves.
Moves fetchKeysFor(Position& position, std::span<const Cell> places);

// The key to get next on the way to `target`, if locked doors shut the pusher off from it.
std::optional<Cell> keyNeededFor(const Position& position, Cell target);

}  // namespace nudge::crates
