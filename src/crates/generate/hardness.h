#pragma once

#include "crates/rules/position.h"
#include "search/budget.h"

namespace nudge::crates {

// How hard a level is, by its shortened solution and by the search for it. Length plays no part.
struct Hardness {
  int crateChanges = 0;
  int pushesAway = 0;  // After which the crate is further from the nearest goal.
  int effort = 0;      // Ten times the binary logarithm of the positions that a search stores.

  int rating() const { return 10 * crateChanges + 5 * pushesAway + 3 * effort; }
};

struct Assessment {
  Moves solution;
  Hardness hardness;
};

// The same on every machine. Nothing if the level is beyond a breadth-first search.
std::optional<Assessment> assess(const Position& position, Budget& budget);

}  // namespace nudge::crates
