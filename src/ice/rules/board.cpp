#include "ice/rules/board.h"

namespace nudge::ice {

Board::Board(Size extent)
    : size(extent), tiles(size.area()), edges(2 * (size.width + 1) * (size.height + 1)) {}

std::size_t Board::edgeIndex(Point p, Direction side) const {
  if (side == Direction::Right || side == Direction::Down) p = p + offsetOf(side);
  const bool isLevel = side == Direction::Up || side == Direction::Down;
  return 2 * (p.y * (size.width + 1) + p.x) + (isLevel ? 1 : 0);
}

void Board::addNest(Point p, Hue hue) {
  Tile& tile = (*this)[p];
  tile = {.ground = Ground::Nest,
          .hue = hue,
          .dusty = tile.ground == Ground::Dust,
          .sunk = tile.ground == Ground::Water};
}

void Board::clearObjectsAt(Point p) {
  const auto isThere = [p](const auto& object) { return object.at == p; };
  std::erase_if(critters, isThere);
  std::erase_if(items, isThere);
  std::erase_if(toggles, isThere);
  std::erase_if(entrances, isThere);
  std::erase_if(swaps, [p](const Swap& swap) { return swap.critter.at == p; });
  if (recursion == p) recursion.reset();
}

Board Board::resized(Size extent) const {
  Board result = *this;
  for (const Point p : pointsOf(size)) {
    if (!extent.contains(p)) result.clearObjectsAt(p);
  }
  const Board blank(extent);
  result.size = extent;
  result.tiles = blank.tiles;
  result.edges = blank.edges;
  for (const Point p : pointsOf(size).clippedTo(extent)) {
    const Tile& tile = (*this)[p];
    result[p] = tile.ground == Ground::Teleport && !extent.contains(tile.target) ? Tile{} : tile;
    for (const Direction side : kWays) result.edge(p, side) = edge(p, side);
  }
  return result;
}

}  // namespace nudge::ice
