#pragma once

#include "grid/motion.h"
#include "puzzle/puzzle.h"

namespace nudge {

// Rotates or mirrors a whole board of squares, so that it starts at 0,0 again.
class SquareMotion {
 public:
  // Throws InputError for any other kind of transform.
  SquareMotion(const Transform& transform, Size board) : motion_(Motion::none(Tiling::Square)) {
    const std::optional<Motion> motion = transform.motionOn(Tiling::Square);
    if (!motion) throw InputError("a board of this puzzle can only be rotated and mirrored");
    motion_ = *motion;
    bounds_ = Area::spanning(motion_(Point{}), motion_(Point{board.width - 1, board.height - 1}));
  }

  // Of the board afterwards.
  Size size() const { return bounds_.size; }
  Point operator()(Point p) const { return motion_(p) - bounds_.origin; }
  Direction operator()(Direction direction) const { return motion_(direction); }

 private:
  Motion motion_;
  Area bounds_;
};

}  // namespace nudge
