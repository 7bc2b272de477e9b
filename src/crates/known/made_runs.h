#pragma once

#include "crates/plan/outline.h"

// A run takes one crate from one cell to another, with no other crate pushed in between. It is
// known by those two cells once the player has made it.
namespace nudge::crates {

// The last runs among the moves that led to `after`, the oldest first: those with a push from
// `firstNew` on, and up to `earlier` more if there are any of those.
std::vector<CrateRun> lastRunsOf(const Position& after, MoveSpan justPlayed, std::size_t firstNew,
                                 std::size_t earlier = 0);

// What a run makes known. One that ends where it began also counts as one out and one back, for
// each cell where the pusher let go of the crate.
std::vector<MadeMove> knownMovesOf(const Grid& grid, const CrateRun& run, MoveSpan moves);

}  // namespace nudge::crates
