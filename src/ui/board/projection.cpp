#include "ui/board/projection.h"

#include <algorithm>

#include "grid/square_ways.h"

namespace nudge::ui {

Projection::Projection(Tiling tiling, float pixels, Vec2 focus, Vec2 at, Orientation orientation)
    : tiling_(tiling), orientation_(orientation) {
  const Vec2 lattice = geometry::latticeOf(tiling);
  const float across = std::max(1.0F, std::floor(pixels * lattice.x));
  const float down = std::max(1.0F, std::round(across * lattice.y / lattice.x));
  scale_ = Vec2{across, down} / lattice;
  origin_ = rounded(at - orientation(focus * scale_));
}

float Projection::unitToFit(Tiling tiling, Size board, Rect area, Orientation orientation,
                            float margin) {
  const Vec2 room =
      orientation.sizeOf(area.size()) / geometry::boundsOf(tiling, board).grown(margin).size();
  return std::min(room.x, room.y);
}

Projection Projection::fitting(Tiling tiling, Size board, Rect area, float largestUnit,
                               Orientation orientation) {
  return {tiling, std::min(largestUnit, unitToFit(tiling, board, area, orientation, 0.25F)),
          geometry::boundsOf(tiling, board).centre(), area.centre(), orientation};
}

Projection Projection::shifted(Vec2 by) const {
  Projection moved = *this;
  moved.origin_ = origin_ + by;
  return moved;
}

Rect Projection::regionOnScreen(Rect region) const {
  return Rect::spanning(toScreen(region.min), toScreen(region.max));
}

Area Projection::pointsIn(Rect screen) const {
  return geometry::pointsTouching(tiling_,
                                  Rect::spanning(toBoard(screen.min), toBoard(screen.max)));
}

Point Projection::stepOnBoard(Point onScreen) const {
  const Vec2 step = orientation_.inverse()(vec2(onScreen.x, onScreen.y));
  return {static_cast<int>(step.x), static_cast<int>(step.y)};
}

Direction Projection::asSeen(Direction way) const {
  const Vec2 seen = orientation_(vectorOf(way));
  return *std::ranges::find(kWays, seen, vectorOf);
}

// On octagons a piece neither fills the large cells nor shrinks all the way into the small ones.
float Projection::pieceSizeAt(Point p) const {
  return unit() * std::pow(2 * geometry::shapeOf(tiling_, p).inradius, 0.7F);
}

}  // namespace nudge::ui
