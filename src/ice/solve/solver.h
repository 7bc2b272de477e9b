#pragma once

#include "ice/solve/explorer.h"

namespace nudge::ice {

// The fewest actions that win.
Answer solve(const Level& level, const State& start, const Explorer::Limits& limits, Budget& budget,
             Trace* trace = nullptr);

}  // namespace nudge::ice
