#pragma once

#include "puzzle/answer.h"
#include "rails/rules/position.h"

namespace nudge {
class Trace;
}

namespace nudge::rails {

// A way out of a cell.
struct Departure {
  Cell cell;
  Direction heading;
};

// A car's own, or else each loose end of the cell's rail or tunnel mouth.
std::vector<Departure> departuresFrom(const Position& position, Cell cell);

// Where the track ends that starts from `chosen`; without one, the first car's that ends on open
// ground.
std::optional<Departure> endOfLine(const Position& position, Cell chosen);

// Lays the fewest new pieces that take a car from `source` into `target`. The player's straights
// and curves may become junctions, but no other car is sent another way.
Answer connect(const Position& position, Cell source, Cell target, Trace* trace);

// The cells that can be connected with the pieces that are left.
std::vector<Cell> reachOf(const Position& position, Cell source);

}  // namespace nudge::rails
