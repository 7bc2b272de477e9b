#pragma once

#include "grid/motion.h"
#include "puzzle/puzzle.h"

namespace nudge {

// Rotates or mirrors a whole board of squares, so that it starts at 0,0 again.
class SquareMotion {
 public:
  // Throws InputError for any other kind of transform.
  SquareMotion(const Transform& transform, Size board);

  // Of the board afterwards.
  Size size() const { return bounds_.size; }
  Point operator()(Point p) const { return motion_(p) - bounds_.origin; }
  Direction operator()(Direction direction) const { return motion_(direction); }

 private:
  Motion motion_;
  Area bounds_;
};

}  // namespace nudge
