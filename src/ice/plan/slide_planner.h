#pragma once

#include "ice/rules/position.h"
#include "puzzle/planner.h"

namespace nudge::ice {

// The fewest slides after which the critter rests on `target`. Other critters are only slid as far
// as `others` allows, and only if it takes that; a penguin is only lost if it takes that too.
Answer planSlides(const Position& position, std::uint8_t critter, Cell target,
                  const PlanOptions& options, Budget& budget, Trace* trace);

// What the player has to agree to if a plan leads from one state to the other; usually nothing.
Reason cautionAbout(const State& before, const State& after);

// Reports each other cell where the critter can come to rest, among the first so many states.
void findRestingPlaces(const Position& position, std::uint8_t critter, OtherPieces others,
                       Budget& budget, const std::function<void(Cell)>& report);

}  // namespace nudge::ice
