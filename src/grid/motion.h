#pragma once

#include <vector>

#include "grid/tiling.h"
#include "grid/vec2.h"

namespace nudge {

// A rotation or reflection that lays the endless tiling onto itself.
class Motion {
 public:
  // Clockwise, in the tiling's own steps: 90 degrees, or 60 for hexagons and triangles.
  static Motion rotation(Tiling tiling, int steps);
  static Motion leftToRight(Tiling tiling) { return {tiling, {-1, 0}, {0, 1}}; }
  static Motion topToBottom(Tiling tiling) { return {tiling, {1, 0}, {0, -1}}; }
  static Motion none(Tiling tiling) { return {tiling, {1, 0}, {0, 1}}; }

  Point operator()(Point p) const;
  Direction operator()(Direction direction) const;

 private:
  Motion(Tiling tiling, Vec2 xAxis, Vec2 yAxis) : tiling_(tiling), xAxis_(xAxis), yAxis_(yAxis) {}

  Vec2 turned(Vec2 v) const { return xAxis_ * v.x + yAxis_ * v.y; }

  Tiling tiling_;
  Vec2 xAxis_;
  Vec2 yAxis_;
};

int stepsInFullTurn(Tiling tiling);

// What a Motion does to a path. Followed from another cell of the right shape, the turned
// directions make a path of the same form.
struct Symmetry {
  std::array<Direction, kDirections.size()> turned{};  // By direction.
  bool changesShape = false;  // Of every cell, as when triangles are stood on their heads.

  Direction operator()(Direction direction) const { return turned[indexOf(direction)]; }
};

// Every rotation, with and without a mirror. The first changes nothing.
std::vector<Symmetry> symmetriesOf(Tiling tiling);
// Whether the cells are the same but for a slide.
bool haveSameShape(Tiling tiling, Point a, Point b);

// A slide that keeps the shape of every cell.
class Shift {
 public:
  // Takes `from` to `to`, or one column further right where that has another shape.
  Shift(Tiling tiling, Point from, Point to);

  // The shift that brings these points into the smallest board.
  static Shift intoCorner(Tiling tiling, const std::vector<Point>& points);

  Point operator()(Point p) const;

 private:
  Tiling tiling_;
  Point by_;  // For hexagons, x counts half cells.
};

// The cells that share a side or a corner with `p`.
std::vector<Point> pointsAround(Tiling tiling, Point p);

}  // namespace nudge
