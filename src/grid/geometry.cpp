#include "grid/geometry.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <tuple>

namespace nudge::geometry {
namespace {

constexpr float kHalfRoot3 = std::numbers::sqrt3_v<float> / 2;
constexpr float kHalfRoot2 = std::numbers::sqrt2_v<float> / 2;

Vec2 unitAt(float angle) { return {std::cos(angle), std::sin(angle)}; }

// `across` lists the sides clockwise, starting with the one that faces `firstDegrees`.
Shape regularShape(float inradius, float firstDegrees, const std::vector<Direction>& across,
                   Vec2 centre = {}) {
  const float sector = 2 * kPi / static_cast<float>(across.size());
  const float radius = inradius / std::cos(sector / 2);
  Shape shape{{}, centre, inradius};
  float angle = firstDegrees * kPi / 180 - sector / 2;
  for (const Direction direction : across) {
    shape.sides.push_back({centre + unitAt(angle) * radius, direction});
    angle += sector;
  }
  return shape;
}

std::array<Shape, 2> makeShapes(Tiling tiling) {
  using enum Direction;
  const std::vector fourSides{Right, Down, Left, Up};
  switch (tiling) {
    case Tiling::Hex: {
      const Shape hexagon = regularShape(0.5F, 0, {Right, Down, DownLeft, Left, Up, UpRight});
      return {hexagon, hexagon};
    }
    case Tiling::Triangle:
      return {regularShape(0.5F, 30, {Right, Left, Up}, {0, -0.25F}),
              regularShape(0.5F, -30, {Right, Down, Left}, {0, 0.25F})};
    case Tiling::Octagon:
      return {regularShape(kHalfRoot2, 0,
                           {Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight}),
              regularShape(1 - kHalfRoot2, 0, fourSides)};
    case Tiling::Square:
      break;
  }
  return {regularShape(0.5F, 0, fourSides), regularShape(0.5F, 0, fourSides)};
}

// How far `position` lies beyond the cell's furthest side: negative inside it.
float distanceOutside(Tiling tiling, Point p, Vec2 position) {
  const Vec2 local = position - anchorOf(tiling, p);
  const std::vector<Side>& sides = shapeOf(tiling, p).sides;
  float furthest = std::numeric_limits<float>::lowest();
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Vec2 along = normalized(sides[(i + 1) % sides.size()].start - sides[i].start);
    furthest = std::max(furthest, dot(sides[i].start - local, perpendicular(along)));
  }
  return furthest;
}

}  // namespace

Vec2 latticeOf(Tiling tiling) {
  if (tiling == Tiling::Hex) return {0.5F, kHalfRoot3};
  if (tiling == Tiling::Triangle) return {kHalfRoot3, 1.5F};
  return {1, 1};
}

const Shape& shapeOf(Tiling tiling, Parity parity) {
  static const auto shapes =
      std::apply([](auto... each) { return std::array{makeShapes(each)...}; }, kTilings);
  return shapes[static_cast<std::size_t>(tiling)][static_cast<std::size_t>(parity)];
}

const Shape& shapeOf(Tiling tiling, Point p) { return shapeOf(tiling, parityOf(tiling, p)); }

Vec2 anchorOf(Tiling tiling, Point p) {
  return vec2(tiling == Tiling::Hex ? 2 * p.x + (p.y & 1) : p.x, p.y) * latticeOf(tiling);
}

Vec2 centreOf(Tiling tiling, Point p) { return anchorOf(tiling, p) + shapeOf(tiling, p).centre; }

Rect boundsOf(Tiling tiling, Size size) {
  Rect bounds;
  // The two cells at each end of the diagonal, and their neighbours, show every way to stick out.
  for (const Point corner : {Point{0, 0}, Point{size.width - 2, size.height - 2}}) {
    for (const Point p : Area{corner, {2, 2}}.clippedTo(size)) {
      for (const Side& side : shapeOf(tiling, p).sides) {
        const Vec2 v = anchorOf(tiling, p) + side.start;
        bounds = {{std::min(bounds.min.x, v.x), std::min(bounds.min.y, v.y)},
                  {std::max(bounds.max.x, v.x), std::max(bounds.max.y, v.y)}};
      }
    }
  }
  return bounds;
}

Area pointsTouching(Tiling tiling, Rect region) {
  const Vec2 pitch = latticeOf(tiling) * Vec2{tiling == Tiling::Hex ? 2.0F : 1.0F, 1};
  const auto nearest = [pitch](Vec2 position) {
    const Vec2 steps = rounded(position / pitch);
    return Point{static_cast<int>(steps.x), static_cast<int>(steps.y)};
  };
  return Area::spanning(nearest(region.min) - Point{1, 1}, nearest(region.max) + Point{1, 1});
}

Point pointAt(Tiling tiling, Vec2 position) {
  Point best;
  float least = std::numeric_limits<float>::max();
  for (const Point p : pointsTouching(tiling, {position, position})) {
    const float outside = distanceOutside(tiling, p, position);
    if (outside >= least) continue;
    least = outside;
    best = p;
  }
  return best;
}

Vec2 headingOf(Tiling tiling, Direction direction) {
  Point p;
  for (int step = 0; step < 2; ++step) p = neighbourOf(tiling, p, direction).value_or(p);
  return normalized(centreOf(tiling, p) - centreOf(tiling, {}));
}

std::optional<Direction> directionAlong(Tiling tiling, Vec2 heading) {
  for (const Direction direction : directionsOf(tiling)) {
    if (dot(headingOf(tiling, direction), normalized(heading)) > std::cos(kPi / 9))
      return direction;
  }
  return std::nullopt;
}

}  // namespace nudge::geometry
