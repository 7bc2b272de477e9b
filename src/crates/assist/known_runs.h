#pragma once

#include <utility>

#include "crates/assist/move_task.h"

// A run takes one crate from one cell to another, with no other crate pushed in between. It is
// known by those two cells once the player has made it.
namespace nudge::crates {

// For Game::knownMovesIn. A run that ends where it began also counts as one out and one back, for
// each cell where the pusher let go of the crate.
std::vector<MadeMove> runsMadeIn(const Position& after, MoveSpan justPlayed, std::size_t firstNew);

// Each run's first and last cell, sorted.
using AllowedRuns = std::vector<std::pair<Cell, Cell>>;

// Whether known runs may take another crate to `target` while the chosen one fills its cell. Which
// crate stays on a goal is part of the puzzle, so a goal has to be one that the player has also
// taken a crate away from.
bool mayRelayTo(const Level& level, const KnownMoves& known, Cell target);

// Those known runs that could be part of getting some of `bystanders` out of the way, so that all
// their cells are filled again. One of them may end up on a cell that `isTarget`, if the chosen
// crate takes its place.
AllowedRuns usefulRuns(const KnownMoves& known, std::vector<Cell> bystanders,
                       const std::function<bool(Cell)>& isTarget);

// The known runs by which a plan moves the crates that the task does not name.
std::vector<Repetition> repetitionsIn(const Position& start, const MoveTask& task, MoveSpan plan,
                                      const KnownMoves& known);

}  // namespace nudge::crates
