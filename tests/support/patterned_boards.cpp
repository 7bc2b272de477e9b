#include "support/patterned_boards.h"

#include <algorithm>

#include "base/text.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

constexpr int kMargin = 4;

// Nested squares, each with a gap and a wall beside the gap that leads out to the next.
bool isOnSpiral(Point p, int side) {
  const int depth = std::min({p.x, p.y, side - 1 - p.x, side - 1 - p.y});
  if (p.y % 4 == 0 && p.y < side / 2 - 4 && p.x < p.y && p.x >= p.y - 4) return true;
  const bool isGap = p.x == depth && p.y > depth && p.y < depth + 4;
  return depth > 0 && depth % 4 == 0 && depth < side / 2 - 4 && !isGap;
}

bool isWallAt(Pattern pattern, Point p, int side, Random& random) {
  const bool inside =
      Area{{kMargin, kMargin}, {side - 2 * kMargin, side - 2 * kMargin}}.contains(p);
  switch (pattern) {
    case Pattern::Pillars:
      return inside && p.x % 2 == 0 && p.y % 2 == 0;
    case Pattern::Combs:
      return inside && (p.y % 8 == 0 || (p.x % 2 == 0 && p.y % 8 < 7));
    case Pattern::Shelves:
      return inside && p.y % 2 == 0;
    case Pattern::Cells:
      return inside && (p.y % 4 == 0 || (p.x % 4 == 0 && p.y % 4 != 2));
    case Pattern::Rubble:
      return inside && below(random, 4) == 0;
    case Pattern::Zigzag:
      return p.y % 4 == 1 && p.y > kMargin && p.y < side - kMargin &&
             (p.y % 8 == 1 ? p.x >= kMargin : p.x < side - kMargin);
    case Pattern::Spiral:
      break;
  }
  return isOnSpiral(p, side);
}

}  // namespace

std::string_view nameOf(Pattern pattern) {
  constexpr std::array<std::string_view, kPatterns.size()> kNames{
      "pillars", "combs", "shelves", "cells", "rubble", "zigzag", "spiral"};
  return kNames[static_cast<std::size_t>(pattern)];
}

crates::Board patternedBoard(Pattern pattern, Tiling tiling, int side) {
  Random random(1);
  crates::Board board(tiling, {side, side});
  for (const Point p : board.points()) {
    if (isWallAt(pattern, p, side, random)) board[p] = crates::kWall;
  }
  board[Point{0, 0}].piece = crates::Piece::Pusher;
  board[kCrateOfPatternedBoard].piece = crates::Piece::Crate;
  board[Point{side - 3, side - 3}] = {crates::Ground::Goal};
  return board;
}

std::string hugeHall() {
  std::vector<std::string> rows(100, "#" + std::string(98, ' ') + "#");
  rows.front() = rows.back() = std::string(100, '#');
  for (std::size_t crate = 0; crate < 60; ++crate) {
    rows[10 + 8 * (crate / 10)][10 + 8 * (crate % 10)] = '$';
    rows[90 + crate / 10][80 + crate % 10] = '.';
  }
  rows[2][2] = '@';
  return join(rows, "\n");
}

}  // namespace nudge::test
