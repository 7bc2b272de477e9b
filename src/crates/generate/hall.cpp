#include "crates/generate/hall.h"

#include <algorithm>

#include "crates/generate/layout.h"

namespace nudge::crates {
namespace {

void addFloor(Hall& hall, Area area) {
  for (const Point p : area) hall.cells.emplace_back(p, kFloor);
}

Tile& tileAt(Hall& hall, Point p) {
  return std::ranges::find(hall.cells, p, &std::pair<Point, Tile>::first)->second;
}

}  // namespace

// The crates stand in aisles or like the dark squares of a chessboard, clear of the walls.
Hall storeFor(int crates, Dice& dice) {
  while (true) {
    const Area stacks{{1, 1}, {dice.between(2, 5), dice.between(2, 5)}};
    const Point pattern = dice.pick(std::array<Point, 3>{{{1, 0}, {0, 1}, {1, 1}}});
    const int phase = dice.between(0, 1);
    std::vector<Point> taken = Region(stacks).points();
    std::erase_if(taken, [&](Point p) { return (p.x * pattern.x + p.y * pattern.y) % 2 == phase; });
    if (std::ssize(taken) != crates) continue;

    Hall hall{"Store"};
    addFloor(hall, stacks.grownBy(1));
    for (const Point p : taken) tileAt(hall, p).piece = Piece::Crate;
    hall.exit = {stacks.size.width + 2, dice.between(1, stacks.size.height)};
    tileAt(hall, {0, hall.exit.y}).piece = Piece::Pusher;
    return hall;
  }
}

Hall passageOf(int length) {
  Hall hall{.name = "Passage", .exit = {length, 0}};
  addFloor(hall, {{}, {length, 1}});
  return hall;
}

Hall corner(Dice& dice) {
  const Size size{dice.between(2, 3), dice.between(2, 3)};
  Hall hall{.name = "Corner", .exit = {1, size.height - 1}, .onward = Direction::Down};
  addFloor(hall, {{0, -1}, size});
  return hall;
}

// The crates go along the bottom row. In both drawings the way out of the door is past the cell
// that its crate is shoved to, so the door has to be shut again each time.
Hall cornerWithDoorstop(Dice& dice) {
  static const std::array<std::vector<std::string_view>, 2> kDrawings{{
      {"  ##",  //
       "    ",  //
       " *# ",  //
       "# # ",  //
       "    "},
      {"##   ",  //
       "  *  ",  //
       " ## #",  //
       "    #"},
  }};
  const std::vector<std::string_view> rows = dice.pick(kDrawings);
  const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  Hall hall{.name = "Corner with a doorstop", .exit = {3, 1}, .onward = Direction::Down};
  for (const Point p : pointsOf(size)) {
    const Tile tile = *tileOfSymbol(rows[p.y][p.x]);
    if (!tile.isWall()) hall.cells.emplace_back(p - Point{0, size.height - 1}, tile);
  }
  return hall;
}

Hall goalRoomFor(Size area, Dice& dice) {
  if (dice.oneIn(2)) std::swap(area.width, area.height);
  const int aisle = dice.between(0, 1);
  const Area room{{0, -dice.between(1, std::max(1, area.height - 2))},
                  {area.width + 2, std::max(3, area.height + aisle)}};
  Hall hall{"Goal room"};
  addFloor(hall, room);
  for (const Point p : Area{{2, room.origin.y}, area}) tileAt(hall, p).ground = Ground::Goal;
  return hall;
}

}  // namespace nudge::crates
