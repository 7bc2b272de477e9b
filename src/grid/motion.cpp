#include "grid/motion.h"

#include <numbers>

#include "grid/geometry.h"

namespace nudge {

int stepsInFullTurn(Tiling tiling) { return directionsOf(tiling).size() == 6 ? 6 : 4; }

Motion Motion::rotation(Tiling tiling, int steps) {
  const int full = stepsInFullTurn(tiling);
  const double angle = 2 * std::numbers::pi * (steps % full) / full;
  const Vec2 xAxis = vec2(std::cos(angle), std::sin(angle));
  return {tiling, xAxis, perpendicular(xAxis)};
}

// Triangles turn about a corner, the other tilings about the middle of a cell. Centres land on
// centres, so rounding has half a cell to spare.
Point Motion::operator()(Point p) const {
  const Vec2 pivot = tiling_ == Tiling::Triangle
                         ? geometry::shapeOf(tiling_, Parity::Even).sides[0].start
                         : Vec2{};
  return geometry::pointAt(tiling_, pivot + turned(geometry::centreOf(tiling_, p) - pivot));
}

Direction Motion::operator()(Direction direction) const {
  return geometry::directionAlong(tiling_, turned(geometry::headingOf(tiling_, direction))).value();
}

std::vector<Symmetry> symmetriesOf(Tiling tiling) {
  std::vector<Symmetry> symmetries;
  for (const Motion& mirror : {Motion::none(tiling), Motion::leftToRight(tiling)}) {
    for (int steps = 0; steps < stepsInFullTurn(tiling); ++steps) {
      const Motion turn = Motion::rotation(tiling, steps);
      Symmetry& symmetry = symmetries.emplace_back();
      for (const Direction direction : directionsOf(tiling))
        symmetry.turned[indexOf(direction)] = turn(mirror(direction));
      symmetry.changesShape = !haveSameShape(tiling, {}, turn(mirror(Point{})));
    }
  }
  return symmetries;
}

bool haveSameShape(Tiling tiling, Point a, Point b) {
  return tiling == Tiling::Hex || parityOf(tiling, a) == parityOf(tiling, b);
}

Shift::Shift(Tiling tiling, Point from, Point to) : tiling_(tiling), by_(to - from) {
  if (tiling == Tiling::Hex) {
    by_.x = 2 * by_.x + (to.y & 1) - (from.y & 1);
  } else if (parityOf(tiling, by_) == Parity::Odd) {
    ++by_.x;
  }
}

Point Shift::operator()(Point p) const {
  if (tiling_ != Tiling::Hex) return p + by_;
  const int y = p.y + by_.y;
  return {(2 * p.x + (p.y & 1) + by_.x - (y & 1)) >> 1, y};
}

Shift Shift::intoCorner(Tiling tiling, const std::vector<Point>& points) {
  const auto boundsAfter = [&](const Shift& shift) {
    Area bounds;
    for (const Point p : points) bounds = bounds.including(shift(p));
    return bounds;
  };
  const Area bounds = boundsAfter(Shift(tiling, {}, {}));
  Shift shift(tiling, bounds.origin, {});
  if (tiling == Tiling::Hex) {
    shift.by_.x -= 2 * boundsAfter(shift).origin.x;
  } else if (parityOf(tiling, bounds.origin) == Parity::Odd &&
             bounds.size.width < bounds.size.height) {
    return {tiling, bounds.origin, {0, 1}};  // A spare row is smaller than a spare column.
  }
  return shift;
}

std::vector<Point> pointsAround(Tiling tiling, Point p) {
  std::vector<Point> around;
  if (tiling == Tiling::Hex || tiling == Tiling::Octagon) {
    for (const Direction direction : directionsOf(tiling)) {
      if (const auto next = neighbourOf(tiling, p, direction)) around.push_back(*next);
    }
    return around;
  }
  const int apexRow = parityOf(tiling, p) == Parity::Even ? 1 : -1;
  for (const Point offset : Area{{-2, -1}, {5, 3}}) {
    const int reach = tiling == Tiling::Square || offset.y == apexRow ? 1 : 2;
    if (offset != Point{} && std::abs(offset.x) <= reach) around.push_back(p + offset);
  }
  return around;
}

}  // namespace nudge
