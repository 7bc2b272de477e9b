#pragma once

#include "grid/direction.h"
#include "grid/point.h"
#include "grid/vec2.h"

// For puzzles that are only ever played on squares.
namespace nudge {

inline constexpr std::array kWays{Direction::Left, Direction::Right, Direction::Up,
                                  Direction::Down};

constexpr Point offsetOf(Direction way) {
  return std::array<Point, 4>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}[indexOf(way)];
}

constexpr Vec2 vectorOf(Direction way) { return vec2(offsetOf(way).x, offsetOf(way).y); }

constexpr Direction clockwise(Direction way) {
  return std::array{Direction::Up, Direction::Down, Direction::Right,
                    Direction::Left}[indexOf(way)];
}

// Nothing unless the two are neighbours.
constexpr std::optional<Direction> wayBetween(Point from, Point to) {
  for (const Direction way : kWays) {
    if (from + offsetOf(way) == to) return way;
  }
  return std::nullopt;
}

}  // namespace nudge
