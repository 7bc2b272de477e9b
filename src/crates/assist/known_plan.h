#pragma once

#include "crates/assist/arrange.h"
#include "crates/assist/subproblem.h"

namespace nudge::crates {

// For a subproblem whose bystanders keep to a repertoire. Impossible means that nothing works with
// the player's own runs in any mixture, and with the manoeuvres from other places one at a time. It
// gives up when it has got no nearer for about half a frame.
Arrangement arrangeByKnownMoves(const Subproblem& subproblem, Budget& budget);

}  // namespace nudge::crates
