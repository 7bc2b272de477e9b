#pragma once

#include "ice/solve/breadth_first_search.h"

namespace nudge::ice {

// The fewest actions that win a level without sublevels.
Answer solve(const Level& level, const State& start, const BreadthFirstSearch::Limits& limits,
             Budget& budget, Trace* trace = nullptr);

}  // namespace nudge::ice
