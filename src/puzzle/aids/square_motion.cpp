#include "puzzle/aids/square_motion.h"

namespace nudge {

SquareMotion::SquareMotion(const Transform& transform, Size board)
    : motion_(Motion::none(Tiling::Square)) {
  const std::optional<Motion> motion = transform.motionOn(Tiling::Square);
  if (!motion) throw InputError("a board of this puzzle can only be rotated and mirrored");
  motion_ = *motion;
  bounds_ = Area::spanning(motion_(Point{}), motion_(Point{board.width - 1, board.height - 1}));
}

}  // namespace nudge
