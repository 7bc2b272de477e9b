#pragma once

#include "crates/assist/site.h"

namespace nudge::crates {

// A* over single pushes, which finds the cheapest plan for a site, or proves that none costs less
// than `toBeat`. The latter is Verdict::Impossible.
Answer findShortestPlan(const Site& site, Preference preference, std::optional<Score> toBeat,
                        Budget& budget);

}  // namespace nudge::crates
