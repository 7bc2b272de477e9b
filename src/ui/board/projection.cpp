#include "ui/board/projection.h"

#include <algorithm>

namespace nudge::ui {

Projection::Projection(Tiling tiling, float pixels, Vec2 focus, Vec2 at) : tiling_(tiling) {
  const Vec2 lattice = geometry::latticeOf(tiling);
  const float across = std::max(1.0F, std::floor(pixels * lattice.x));
  const float down = std::max(1.0F, std::round(across * lattice.y / lattice.x));
  scale_ = Vec2{across, down} / lattice;
  origin_ = rounded(at - focus * scale_);
}

float Projection::unitToFit(Tiling tiling, Size board, Rect area) {
  // The margin holds the height of the walls.
  const Vec2 room = area.size() / geometry::boundsOf(tiling, board).grown(0.25F).size();
  return std::min(room.x, room.y);
}

Projection Projection::fitting(Tiling tiling, Size board, Rect area, float largestUnit) {
  return {tiling, std::min(largestUnit, unitToFit(tiling, board, area)),
          geometry::boundsOf(tiling, board).centre(), area.centre()};
}

Projection Projection::shifted(Vec2 by) const {
  Projection moved = *this;
  moved.origin_ = origin_ + by;
  return moved;
}

Area Projection::pointsIn(Rect screen, Size board) const {
  return geometry::pointsTouching(tiling_, {toBoard(screen.min), toBoard(screen.max)})
      .clippedTo(board);
}

// On octagons a piece neither fills the large cells nor shrinks all the way into the small ones.
float Projection::pieceSizeAt(Point p) const {
  return unit() * std::pow(2 * geometry::shapeOf(tiling_, p).inradius, 0.7F);
}

}  // namespace nudge::ui
