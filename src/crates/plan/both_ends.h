#pragma once

#include "crates/rules/position.h"
#include "puzzle/advisor.h"

// Between forward and reverse play, where each takes back what the other does.
namespace nudge::crates {

// A walk to `target`, or else a jump or a change of pusher, if the rules allow one.
std::optional<Moves> wayTo(const Position& position, Cell target);

// The moves that win from `position`, given those that solve its Maze. In forward play they are
// the same.
std::optional<Moves> winningMoves(const Position& position, MoveSpan ofMaze);

// As Advisor::meet. Two positions are the same if their crates are, and the pusher of one can walk
// to that of the other.
std::optional<Meeting> meet(const Position& position, MoveSpan moves, const Position& otherEnd,
                            std::span<const MoveSpan> otherLines);

}  // namespace nudge::crates
