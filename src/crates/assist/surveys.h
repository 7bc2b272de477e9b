#pragma once

#include "crates/rules/position.h"
#include "play/planner.h"

namespace nudge::crates {

// Reports cells that the crate only gets to if keys are fetched, or others are pushed aside and
// back. It may miss some.
void findFarTargets(const Position& position, Cell crate, Budget& budget, const Report& report);

// Reports the crates that can be taken to `target`, first those that need no others moved.
void findSources(const Position& position, Cell target, Others others, Budget& budget,
                 const Report& report);

}  // namespace nudge::crates
