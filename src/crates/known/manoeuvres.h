#pragma once

#include "crates/rules/position.h"
#include "puzzle/known_moves.h"

namespace nudge::crates {

// For Game::manoeuvresIn. A run completes a manoeuvre when it fills a cell that a crate has left
// not long before.
std::vector<Manoeuvre> manoeuvresMadeIn(const Position& after, MoveSpan justPlayed,
                                        std::size_t firstNew);

}  // namespace nudge::crates
