#include "crates/generate/layout.h"

#include <algorithm>

namespace nudge::crates {
namespace {

std::vector<Point> listOfPoints(Area area) {
  std::vector<Point> points;
  for (const Point p : area) points.push_back(p);
  return points;
}

}  // namespace

Region::Region(Area area) : Region(listOfPoints(area)) {}

Region::Region(const std::vector<Point>& points) {
  for (const Point p : points) bounds_ = bounds_.including(p);
  members_.resize(bounds_.size.area());
  for (const Point p : points) members_[placeOf(p)] = true;
  for (const Point p : bounds_) {
    if (contains(p)) points_.push_back(p);
  }
}

Layout Layout::within(const Region& region) const {
  std::vector<Point> shared = region.points();
  std::erase_if(shared, [&](Point p) { return !region_.contains(p); });
  return {*board_, Region(shared)};
}

std::vector<Point> Layout::neighbours(Point p) const {
  std::vector<Point> found;
  for (const Direction direction : directionsOf(tiling())) {
    const std::optional<Point> next = neighbourOf(tiling(), p, direction);
    if (region_.contains(p) && next && region_.contains(*next) &&
        std::ranges::count(found, *next) == 0)
      found.push_back(*next);
  }
  return found;
}

std::optional<Point> Layout::pickUnused(Dice& dice) const {
  std::vector<Point> unused = points();
  std::erase_if(unused, [&](Point p) { return !find(p)->isBareFloor(); });
  return unused.empty() ? std::nullopt : std::optional(dice.pick(unused));
}

std::vector<Point> Layout::floor() const {
  std::vector<Point> found = points();
  std::erase_if(found, [&](Point p) { return !isFloor(p); });
  return found;
}

Flood<Cell> Layout::floorAround(Point start) const {
  const Grid cells = grid();
  Flood<Cell> flood(cells.cellCount(), {cells.cellAt(start)});
  flood.spread(cells, [&](Cell cell) { return isFloor(cells.pointOf(cell)); });
  return flood;
}

bool Layout::isConnected() const {
  const std::vector<Point> all = floor();
  return !all.empty() && floorAround(all.front()).places().size() == all.size();
}

std::ptrdiff_t Layout::waysFrom(Point p) const {
  return std::ranges::count_if(neighbours(p), [this](Point next) { return isFloor(next); });
}

bool Layout::carve(Point p) const {
  Tile* tile = find(p);
  if (tile == nullptr || !tile->isWall()) return false;
  *tile = kFloor;
  return true;
}

Board Layout::alone() const {
  Board board = solidRock(tiling(), board_->size());
  for (const Point p : points()) board[p] = *find(p);
  return board;
}

Board solidRock(Tiling tiling, Size size) {
  Board board(tiling, size);
  for (const Point p : board.points()) board[p] = kWall;
  return board;
}

}  // namespace nudge::crates
