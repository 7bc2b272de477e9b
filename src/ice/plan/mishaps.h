#pragma once

#include "ice/rules/position.h"
#include "puzzle/reason.h"

namespace nudge::ice {

struct Mishap {
  Reason reason;
  Cell where = Cell::None;
};

// What went wrong in a move that loses, as the player saw it happen.
Mishap mishapIn(const Position& before, Move move);

}  // namespace nudge::ice
