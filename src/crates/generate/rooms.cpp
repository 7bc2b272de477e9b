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
  std::vector<Point> reached = layout.floorAround(floor.front());
  const std::size_t start = reached.size();
  std::vector<std::size_t> previous(start);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Point next : layout.neighbours(reached[i])) {
      if (std::ranges::count(reached, next) > 0) continue;
      if (layout.isFloor(next)) {
        std::vector<Point> corridor;
        for (std::size_t at = i; at >= start; at = previous[at])
          layout.carve(corridor.emplace_back(reached[at]));
        return corridor;
      }
      reached.push_back(next);
      previous.push_back(i);
    }
  }
  return {};
}

std::vector<Point> buildAlcove(const Layout& layout, Dice& dice) {
  std::vector<Point> places = layout.points();
  std::erase_if(places, [&](Point p) {
    const auto isFloor = [&](Point next) { return layout.isFloor(next); };
    return isFloor(p) || std::ranges::count_if(layout.neighbours(p), isFloor) != 1;
  });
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
    const std::vector<Point> floor = layout.floor();
    if (!floor.empty() && layout.floorAround(floor.front()).size() == floor.size()) {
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
