#include "ice/generate/outlines.h"

#include <algorithm>

#include "grid/square_ways.h"

namespace nudge::ice {
namespace {

bool isWithin(Outline outline, Size size, Point p) {
  if (!size.contains(p)) return false;
  const Point fromEnd{size.width - 1 - p.x, size.height - 1 - p.y};
  const Point fromRim{std::min(p.x, fromEnd.x), std::min(p.y, fromEnd.y)};
  switch (outline) {
    case Outline::Elbow:
      return fromEnd.x >= size.width / 3 || p.y >= size.height / 2;
    case Outline::Cross:
      return fromRim != Point{};
    case Outline::Steps:
      return p.x + p.y > 1 && fromEnd.x + fromEnd.y > 1;
    case Outline::Lagoon:
      return fromRim.x < (size.width - 1) / 2 || fromRim.y < (size.height - 1) / 2;
    case Outline::Oblong:
      break;
  }
  return true;
}

}  // namespace

Board rinkOf(Outline outline, Size size) {
  Board board(size);
  for (const Point p : pointsOf(size)) {
    if (!isWithin(outline, size, p)) {
      board[p] = {Ground::Water};
      continue;
    }
    for (const Direction side : kWays) {
      if (!isWithin(outline, size, p + offsetOf(side))) board.edge(p, side) = Edge::Solid;
    }
  }
  return board;
}

}  // namespace nudge::ice
