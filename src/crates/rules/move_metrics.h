#pragma once

#include "crates/rules/position.h"
#include "puzzle/metrics.h"

namespace nudge::crates {

// The moves have to be legal. Pulls count as pushes, and a jump or a change of pusher ends every
// kind of line.
Metrics metricsOf(const Position& position, MoveSpan moves);

}  // namespace nudge::crates
