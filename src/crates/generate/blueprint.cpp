#include "crates/generate/blueprint.h"

#include <algorithm>

#include "crates/generate/ideas.h"
#include "crates/generate/layout.h"
#include "grid/square_ways.h"

namespace nudge::crates {
namespace {

constexpr int kLongestRoom = 5;
constexpr int kLongestCorridor = 7;

bool overlap(Area a, Area b) {
  return a.origin.x <= b.last().x && b.origin.x <= a.last().x && a.origin.y <= b.last().y &&
         b.origin.y <= a.last().y;
}

}  // namespace

Blueprint::Blueprint(const Brief& brief, Dice& dice) : brief_(brief) {
  // A symmetry has its centre on a cell or between two, as the sides are odd or even.
  size_.width = dice.between(10, 11);
  size_.height = dice.between(8, 9);
  const auto add = [&](Use use, int count) {
    while (count-- > 0) parts_.push_back(scattered(use, dice));
  };
  add(Use::Room, brief.form == Form::Rooms ? dice.between(2, 3) : dice.between(1, 2));
  add(Use::Corridor, brief.form == Form::Rooms ? 2 : dice.between(0, 1));
  add(Use::Ring, brief.form == Form::Ring ? 1 : 0);
  add(Use::Pillar,
      isSymmetric() || brief.form == Form::Bay ? dice.between(1, 2) : dice.between(0, 1));
  add(Use::Door, brief.hasOneWayDoor ? 1 : 0);
  const int loose = brief.goals - (brief.hasOneWayDoor ? 1 : 0);
  if (brief.hasGoalArea || brief.form == Form::Bay) {
    add(Use::GoalArea, 1);
  } else {
    add(Use::Goal, isSymmetric() ? (loose + 1) / 2 : loose);
  }
}

Blueprint::Part Blueprint::scattered(Use use, Dice& dice) const {
  Part part{use, {{}, {1, 1}}, dice.pick(kWays)};
  part.isMirrored = dice.oneIn(2);
  Size& size = part.area.size;
  const int loose = brief_.goals - (brief_.hasOneWayDoor ? 1 : 0);
  if (use == Use::Room) size = {dice.between(2, 4), dice.between(2, 3)};
  if (use == Use::Corridor) size.width = dice.between(2, 5);
  if (use == Use::Ring) size = {dice.between(3, 6), dice.between(3, 5)};
  if (use == Use::GoalArea) size = loose == 4 && dice.oneIn(2) ? Size{2, 2} : Size{loose, 1};
  if (dice.oneIn(2)) std::swap(size.width, size.height);
  part.area.origin = {dice.between(1, size_.width - size.width - 1),
                      dice.between(1, size_.height - size.height - 1)};
  return part;
}

void Blueprint::alter(Dice& dice) {
  Part& part = parts_[dice.below(parts_.size())];
  const Point step = offsetOf(dice.pick(kWays));
  const std::size_t choice = dice.below(6);
  if (choice == 0) {
    part = scattered(part.use, dice);
  } else if (choice < 3 || part.use > Use::Ring) {
    part.area.origin = part.area.origin + step;
  } else {
    // One side moves, and the one across from it stays.
    const bool movesFirstSide = dice.oneIn(2);
    const Point growth = movesFirstSide ? Point{} - step : step;
    if (movesFirstSide) part.area.origin = part.area.origin + step;
    part.area.size = {part.area.size.width + growth.x, part.area.size.height + growth.y};
  }
}

Point Blueprint::imageOf(Point p) const {
  if (!isSymmetric()) return p;
  return {size_.width - 1 - p.x, brief_.form == Form::Pinwheel ? size_.height - 1 - p.y : p.y};
}

std::optional<Point> Blueprint::doorCrate() const {
  const auto door = std::ranges::find(parts_, Use::Door, &Part::use);
  return door != parts_.end() ? std::optional(door->area.origin) : std::nullopt;
}

bool Blueprint::isSound(const Part& part) const {
  const auto [shorter, longer] = std::minmax(part.area.size.width, part.area.size.height);
  if (part.use == Use::Room) return shorter >= 2 && longer <= kLongestRoom;
  if (part.use == Use::Corridor) return shorter == 1 && longer <= kLongestCorridor;
  return part.use != Use::Ring || shorter >= 3;
}

bool Blueprint::roomsTouch() const {
  for (auto one = parts_.begin(); one->use == Use::Room; ++one) {
    for (auto other = one + 1; other->use == Use::Room; ++other) {
      if (overlap(one->area.grownBy(1), other->area)) return true;
    }
  }
  return false;
}

// Returns whether the part fits.
bool Blueprint::paint(const Part& part, Board& board) const {
  const Area inside = board.points().grownBy(-1);
  bool fits = isSound(part);
  const auto set = [&](Point p, Tile tile) {
    fits = fits && (tile.isWall() ? board.points() : inside).contains(p);
    if (fits) board[p] = board[imageOf(p)] = tile;
  };
  if (part.use == Use::Door) {
    const Direction below =
        part.isMirrored ? opposite(clockwise(part.ahead)) : clockwise(part.ahead);
    for (const auto& [p, tile] : cellsOfOneWayDoor(part.area.origin, part.ahead, below))
      set(p, tile);
    return fits;
  }
  for (const Point p : part.area) {
    const bool isWall =
        part.use == Use::Pillar || (part.use == Use::Ring && part.area.grownBy(-1).contains(p));
    // A lone goal would make a pocket of its own, which only a goal area is meant to.
    fits = fits && (part.use != Use::Goal || (inside.contains(p) && !board[p].isWall()));
    set(p, isWall ? kWall : part.use >= Use::GoalArea ? Tile{Ground::Goal} : kFloor);
  }
  return fits;
}

std::optional<Board> Blueprint::draw() const {
  if (brief_.form == Form::Rooms && roomsTouch()) return std::nullopt;
  Board board = solidRock(Tiling::Square, size_);
  for (const Part& part : parts_) {
    const auto isWall = [&](Point p) { return board.points().contains(p) && board[p].isWall(); };
    const bool isBay = brief_.form == Form::Bay && part.use == Use::GoalArea;
    if (isBay && !std::ranges::all_of(Region(part.area).points(), isWall)) return std::nullopt;
    if (!paint(part, board)) return std::nullopt;
  }
  const Layout layout(board);
  const bool isSound = std::ssize(board.goals()) == brief_.goals &&
                       std::ssize(layout.floor()) >= 4 * brief_.goals && layout.isConnected();
  return isSound ? std::optional(std::move(board)) : std::nullopt;
}

}  // namespace nudge::crates
