#pragma once

#include "base/dice.h"
#include "crates/rules/board.h"

namespace nudge::crates {

// One part of a warehouse. Crates come in at 0,0, heading right.
struct Hall {
  std::string_view name;
  std::vector<std::pair<Point, Tile>> cells;  // All but its walls.
  Point exit;                                 // The first cell beyond the hall.
  Direction onward = Direction::Right;        // The way that crates go on from the exit.
};

// Where the pusher and the crates start. It has no way in.
Hall storeFor(int crates, Dice& dice);
Hall passageOf(int length);
// With room for the pusher to turn a crate to the right.
Hall corner(Dice& dice);
// A corner in which the pusher's way round leads through a one-way door. So a crate on a goal has
// to step aside and back for every crate that passes.
Hall cornerWithDoorstop(Dice& dice);
// `area` is the block of goals. It has no way out.
Hall goalRoomFor(Size area, Dice& dice);

}  // namespace nudge::crates
