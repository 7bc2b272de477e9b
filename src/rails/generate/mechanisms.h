#pragma once

#include "rails/rules/level.h"
#include "rails/solve/solver.h"

namespace nudge::rails {

// The cells of buttons, gates, flipping junctions and tunnels that no car comes to, and those of
// decoys that crash where they start.
std::vector<Point> idleIn(const Level& level, const Layout& solution);
// The cells that are idle in any solution within the budget of pieces. A cell is only left out if a
// complete search, of at most `work`, proves that it can be.
std::vector<Point> idleInAnySolution(const Level& level, std::uint64_t work, Budget& budget);

}  // namespace nudge::rails
