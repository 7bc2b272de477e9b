#pragma once

#include "crates/rules/position.h"
#include "search/trace.h"

namespace nudge::crates {

// How the search for the crate at `origin` works, for its trace. An inner walk is spread out in
// full here. The search itself gets the same lengths by short cuts.
Trace::Method methodOfPushSearch(const Position& position, Cell origin, Preference preference);

}  // namespace nudge::crates
