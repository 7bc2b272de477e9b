#pragma once

#include "ice/rules/position.h"
#include "puzzle/planner.h"

// Assistance that has no ideas of its own: one slide, or slides that the player has made before.
namespace nudge::ice {

// A slide is known only in the very position in which it was made.
KnownMove knownMoveOf(const Position& position, const State& before, Action slide,
                      const State& after);

// The cells where the critter comes to rest after one slide; or only after known ones, any
// critter's.
std::vector<Target> knownRestingPlaces(const Position& position, std::uint8_t critter,
                                       const KnownMoves& known);

// One slide if that gets there, and otherwise the fewest known ones.
Answer planKnownSlides(const Position& position, std::uint8_t critter, Cell target,
                       const KnownMoves& known, Trace* trace);

}  // namespace nudge::ice
