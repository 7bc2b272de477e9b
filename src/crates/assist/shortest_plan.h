#pragma once

#include "crates/assist/subproblem.h"

namespace nudge::crates {

// A* over single pushes, which finds the cheapest plan for a subproblem, or proves that none costs
// less than `toBeat`. The latter is Verdict::Impossible.
Answer findShortestPlan(const Subproblem& subproblem, Preference preference,
                        std::optional<Score> toBeat, Budget& budget);

}  // namespace nudge::crates
