#include "grid/tiling.h"

#include <algorithm>
#include <cstdlib>

namespace nudge {
namespace {

using Offsets = std::array<Point, kDirections.size()>;

struct TilingData {
  std::string_view name;
  std::array<Offsets, 2> offsets;  // By parity, then by direction; {0, 0} where there is none.
};

constexpr Offsets kFourWays{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

constexpr std::array<TilingData, kTilings.size()> kTilingData{{
    {"square", {kFourWays, kFourWays}},
    {"hex",
     {Offsets{{{-1, 0}, {1, 0}, {-1, -1}, {0, 1}, {0, -1}, {-1, 1}}},
      Offsets{{{-1, 0}, {1, 0}, {0, -1}, {1, 1}, {1, -1}, {0, 1}}}}},
    {"triangle",
     {Offsets{{{-1, 0}, {1, 0}, {0, -1}, {1, 0}, {0, -1}, {-1, 0}}},
      Offsets{{{-1, 0}, {1, 0}, {-1, 0}, {0, 1}, {1, 0}, {0, 1}}}}},
    {"octagon",
     {Offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}, {-1, -1}, {1, 1}}}, kFourWays}},
}};

const TilingData& dataOf(Tiling tiling) { return kTilingData[static_cast<std::size_t>(tiling)]; }

}  // namespace

std::string_view nameOf(Tiling tiling) { return dataOf(tiling).name; }

std::optional<Tiling> tilingNamed(std::string_view name) {
  for (const Tiling tiling : kTilings) {
    if (nameOf(tiling) == name) return tiling;
  }
  return std::nullopt;
}

std::string_view nameOf(Tiling tiling, Direction direction) {
  constexpr std::array<std::string_view, kDirections.size()> kNames{
      "left", "right", "up", "down", "up-right", "down-left", "up-left", "down-right"};
  const bool leans = directionsOf(tiling).size() == 6;
  if (leans && direction == Direction::Up) direction = Direction::UpLeft;
  if (leans && direction == Direction::Down) direction = Direction::DownRight;
  return kNames[indexOf(direction)];
}

std::optional<Point> neighbourOf(Tiling tiling, Point p, Direction direction) {
  const auto parity = static_cast<std::size_t>(parityOf(tiling, p));
  const Point offset = dataOf(tiling).offsets[parity][indexOf(direction)];
  if (offset == Point{}) return std::nullopt;
  return p + offset;
}

int stepsBetween(Tiling tiling, Point a, Point b) {
  const int across = std::abs(a.x - b.x);
  const int rows = std::abs(a.y - b.y);
  switch (tiling) {
    case Tiling::Square:
      return across + rows;
    case Tiling::Hex: {
      const int halfCells = std::abs(2 * (a.x - b.x) + (a.y & 1) - (b.y & 1));
      return rows + std::max(0, (halfCells - rows) / 2);
    }
    case Tiling::Triangle:
      // Each step crosses one line out of the three families that draw the tiling.
      return rows + std::abs(((a.x + a.y + 1) >> 1) - ((b.x + b.y + 1) >> 1)) +
             std::abs(((a.x - a.y) >> 1) - ((b.x - b.y) >> 1));
    case Tiling::Octagon: {
      // Only octagons have diagonals, so two small squares on one diagonal need a step aside.
      const bool asideFirst = across == rows && rows > 0 && parityOf(tiling, a) == Parity::Odd;
      return std::max(across, rows) + (asideFirst ? 1 : 0);
    }
  }
  return 0;
}

}  // namespace nudge
