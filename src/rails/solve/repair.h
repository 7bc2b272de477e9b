#pragma once

#include "rails/solve/solver.h"

namespace nudge::rails {

// A solution that keeps all of the player's track if there is one. Otherwise it keeps piece after
// piece, in the order in which the cars come to them, wherever that can still be won.
SolveResult repair(const Level& level, const Layout& layout, const SolveOptions& options,
                   Budget& budget, Trace* trace);

// The part of `solution` that comes from `layout`.
Layout keptOf(const Level& level, const Layout& layout, const Layout& solution);

}  // namespace nudge::rails
