#include "crates/generate/rooms.h"

#include <algorithm>

#include "base/text.h"

namespace nudge::crates {
namespace {

// In whole numbers, from -size to size across the box.
bool isInRoom(RoomShape shape, Area box, Point p) {
  const int width = box.size.width;
  const int height = box.size.height;
  const int x = std::abs(2 * (p.x - box.origin.x) + 1 - width) * height;
  const int y = std::abs(2 * (p.y - box.origin.y) + 1 - height) * width;
  const int radius = width * height;
  if (shape == RoomShape::Round) return x * x + y * y <= radius * radius;
  return shape != RoomShape::Diamond || x + y <= radius + std::min(width, height);
}

// Overlapping blocks of two by two, which leave a pusher room to turn.
std::vector<Point> caveIn(Area box, Dice& dice) {
  std::vector<Point> cave{box.origin + Point{box.size.width / 2, box.size.height / 2}};
  while (std::ssize(cave) * 3 < box.size.area() * 2) {
    const Point from = dice.pick(cave);
    const Point corner = from - Point{dice.between(0, 1), dice.between(0, 1)};
    for (const Point p : Area{corner, {2, 2}}) {
      if (box.contains(p) && std::ranges::count(cave, p) == 0) cave.push_back(p);
    }
  }
  return cave;
}

}  // namespace

std::string describe(RoomShape shape) {
  return capitalised(kRoomNames[static_cast<std::size_t>(shape)]) + " room";
}

std::vector<Point> buildRoom(const Layout& layout, RoomShape shape, Area box, Dice& dice) {
  std::vector<Point> room = shape == RoomShape::Cave ? caveIn(box, dice) : Region(box).points();
  std::erase_if(room, [&](Point p) { return !isInRoom(shape, box, p) || !layout.carve(p); });
  return room;
}

std::vector<Point> buildCorridor(const Layout& layout) {
  const std::vector<Point> floor = layout.floor();
  if (floor.empty()) return {};
  const Grid grid = layout.grid();
  Flood<Cell> flood(grid.cellCount(), layout.floorAround(floor.front()).places());
  CellMap<Point> previous(grid.cellCount());
  while (const std::optional<Cell> cell = flood.next()) {
    for (const Point next : layout.neighbours(grid.pointOf(*cell))) {
      if (!flood.add(grid.cellAt(next))) continue;
      Point back = previous[grid.cellAt(next)] = grid.pointOf(*cell);
      if (!layout.isFloor(next)) continue;
      std::vector<Point> corridor;
      for (; layout.carve(back); back = previous[grid.cellAt(back)]) corridor.push_back(back);
      return corridor;
    }
  }
  return {};
}

std::vector<Point> buildAlcove(const Layout& layout, Dice& dice) {
  std::vector<Point> places = layout.points();
  std::erase_if(places, [&](Point p) { return layout.isFloor(p) || layout.waysFrom(p) != 1; });
  if (places.empty()) return {};
  const Point alcove = dice.pick(places);
  layout.carve(alcove);
  return {alcove};
}

std::vector<Point> buildPillars(const Layout& layout, int count, std::span<const Point> spared,
                                Dice& dice) {
  std::vector<Point> pillars;
  for (int tries = 0; tries < 4 * count && std::ssize(pillars) < count; ++tries) {
    const std::optional<Point> p = layout.pickUnused(dice);
    if (!p || std::ranges::count(spared, *p) > 0) continue;
    *layout.find(*p) = kWall;
    if (layout.isConnected()) {
      pillars.push_back(*p);
    } else {
      layout.carve(*p);
    }
  }
  return pillars;
}

int columnsFor(Tiling tiling, int width) {
  return tiling == Tiling::Triangle ? width * 3 / 2 : width;
}

}  // namespace nudge::crates
