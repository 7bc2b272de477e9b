#pragma once

#include "crates/rules/position.h"
#include "play/planner.h"

namespace nudge::crates {

// A walk, or crates to be taken somewhere. A target wants the tag of the crate in the same place of
// its list, and any crate with that tag will do.
struct Errand {
  std::vector<Cell> crates;
  std::vector<Cell> targets;
  Cell finish = Cell::None;  // For a walk.

  static Errand walk(Cell to) { return {.finish = to}; }
  static Errand push(Cell crate, Cell to) { return {{crate}, {to}}; }
};

// A plan for the active pusher that disturbs the other crates as little as it can.
Answer planErrand(const Position& position, Errand errand, const Latitude& latitude, Budget& budget,
                  Trace* trace = nullptr);

}  // namespace nudge::crates
