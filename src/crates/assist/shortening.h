#pragma once

#include "crates/assist/errand.h"

namespace nudge::crates {

// Makes a plan for the errand as short as about a tenth of a second allows, treating the other
// crates as it does already. That time is counted in work, so the result is the same on any
// machine.
void shortenPlan(const Position& position, const Errand& errand, const Latitude& latitude,
                 Answer& plan, const Budget& budget);

}  // namespace nudge::crates
