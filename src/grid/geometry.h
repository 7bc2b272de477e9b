#pragma once

#include <optional>
#include <vector>

#include "grid/tiling.h"
#include "grid/vec2.h"

// The true shapes of the tilings, in units in which a piece is about 1 across.
namespace nudge::geometry {

struct Side {
  Vec2 start;        // The corner at which it starts, going clockwise, from the cell's anchor.
  Direction across;  // Leads to the cell on its other side.
};

struct Shape {
  std::vector<Side> sides;
  Vec2 centre;  // From the cell's anchor.
  float inradius = 0;
};

// Anchors are whole multiples of this. If it is a whole number of pixels, cells of one shape all
// meet the pixel grid alike and can share one picture.
Vec2 latticeOf(Tiling tiling);

const Shape& shapeOf(Tiling tiling, Parity parity);
const Shape& shapeOf(Tiling tiling, Point p);
Vec2 anchorOf(Tiling tiling, Point p);
Vec2 centreOf(Tiling tiling, Point p);
Rect boundsOf(Tiling tiling, Size size);

// The cell of an endless board that holds `position`.
Point pointAt(Tiling tiling, Vec2 position);

// At least the cells that touch `region`.
Area pointsTouching(Tiling tiling, Rect region);

// A unit vector along the line that repeated steps follow.
Vec2 headingOf(Tiling tiling, Direction direction);

// The direction whose heading is within 20 degrees of `heading`.
std::optional<Direction> directionAlong(Tiling tiling, Vec2 heading);

}  // namespace nudge::geometry
