#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "grid/direction.h"
#include "grid/point.h"

namespace nudge {

enum class Tiling : std::uint8_t { Square, Hex, Triangle, Octagon };

inline constexpr std::array kTilings{Tiling::Square, Tiling::Hex, Tiling::Triangle,
                                     Tiling::Octagon};

// Each tiling but squares has two kinds of cell: hexagons in even and in odd (shifted) rows,
// triangles that point down and up, octagons and the small squares between them.
enum class Parity : std::uint8_t { Even, Odd };

constexpr Parity parityOf(Tiling tiling, Point p) {
  if (tiling == Tiling::Square) return Parity::Even;
  return static_cast<Parity>((tiling == Tiling::Hex ? p.y : p.x + p.y) & 1);
}

// "square", "hex", "triangle" or "octagon".
std::string_view nameOf(Tiling tiling);
std::optional<Tiling> tilingNamed(std::string_view name);

constexpr std::span<const Direction> directionsOf(Tiling tiling) {
  const std::size_t count = tiling == Tiling::Square ? 4 : tiling == Tiling::Octagon ? 8 : 6;
  return {kDirections.data(), count};
}

// "left", "up-right": where the direction leads on this tiling, in words.
std::string_view nameOf(Tiling tiling, Direction direction);

// The neighbour on an endless board; none for a direction that this cell does not have.
std::optional<Point> neighbourOf(Tiling tiling, Point p, Direction direction);

// The fewest steps between two cells of an endless board without walls.
int stepsBetween(Tiling tiling, Point a, Point b);

}  // namespace nudge
