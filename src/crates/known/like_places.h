#pragma once

#include <functional>

#include "crates/rules/position.h"
#include "grid/motion.h"
#include "puzzle/known_moves.h"

namespace nudge::crates {

// Whether a crate there keeps the pusher from going round it by the cells that it touches.
bool isDoorway(const Level& level, Cell cell);

// Finds the places where a manoeuvre holds, as it is or turned or mirrored. There, each cell that
// it empties has a crate, with the same walls beside it as where it was shown, and all else that it
// needs is free. Without the walls, a shove in the open would be known in every doorway.
class LikePlaces {
 public:
  // Takes a cell of the manoeuvre's floor to the one that stands for it at another place.
  using Image = std::function<Cell(Cell)>;

  // The chosen crate can get out of the way, so its cell counts as free.
  LikePlaces(const Position& position, Cell chosen);

  void forEach(const Manoeuvre& manoeuvre, const std::function<void(const Image&)>& visit) const;

 private:
  // A bit for each direction in which a cell has floor beside it.
  using Sides = std::uint8_t;

  Sides openSidesOf(Cell cell, const Symmetry& symmetry) const;

  const Position& position_;
  Cell chosen_;
  std::vector<Symmetry> symmetries_;
  std::vector<std::pair<Sides, Cell>> crates_;  // Sorted.
};

}  // namespace nudge::crates
