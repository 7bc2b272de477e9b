#pragma once

#include <vector>

#include "crates/rules/position.h"
#include "play/game.h"

// Ways of summing up a sequence of steps.
namespace nudge::crates {

// The plan tree: each push with the walk that leads to it, under a sub-goal for each crate's run if
// there are several.
std::vector<Stage> outlineOf(const Position& before, MoveSpan moves);

// The lengths of the stretches that each move one crate, with the walks that lead to them.
std::vector<std::size_t> crateRunLengths(const Position& before, MoveSpan moves);

// The cells of the pushers and crates that moved, before and after.
std::vector<Relocation> relocationsOf(const Position& after, MoveSpan moves);

}  // namespace nudge::crates
