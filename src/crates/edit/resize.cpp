#include "crates/edit/resize.h"

#include <algorithm>

namespace nudge::crates {
namespace {

Board resized(const Board& board, Size size, Tiling tiling) {
  Board result(tiling, size);
  for (const Point p : pointsOf(size).clippedTo(board.size())) result[p] = board[p];
  return result;
}

Board withEdgeMoved(const Board& board, Edge edge, int outward) {
  const bool sideways = edge == Edge::Left || edge == Edge::Right;
  Size size = board.size();
  (sideways ? size.width : size.height) += outward;
  if (board.empty() || size.width <= 0 || size.height <= 0) return {board.tiling(), {}};

  const Point offset{edge == Edge::Left ? outward : 0, edge == Edge::Top ? outward : 0};
  const bool needsPadding = parityOf(board.tiling(), offset) == Parity::Odd;
  if (needsPadding) ++(sideways ? size.height : size.width);
  const auto paddingAt = [&](Point p) -> Point {
    if (!needsPadding) return {};
    if (sideways) return {0, 1};
    // Hexagons move by half a cell, which takes only the odd rows into the next column.
    return {board.tiling() == Tiling::Hex ? p.y % 2 : 1, 0};
  };
  Board result(board.tiling(), size);
  for (const Point p : board.points()) {
    const Point moved = p + offset;
    if (size.contains(moved)) result[moved + paddingAt(p)] = board[p];
  }
  return result;
}

}  // namespace

Board withLinesAdded(const Board& board, Edge edge, int count) {
  return withEdgeMoved(board, edge, std::max(count, 0));
}

Board withLinesRemoved(const Board& board, Edge edge, int count) {
  return withEdgeMoved(board, edge, -std::max(count, 0));
}

Board grownTo(const Board& board, Size least) {
  const Size size{std::max(board.size().width, least.width),
                  std::max(board.size().height, least.height)};
  return resized(board, size, board.tiling());
}

Board onTiling(const Board& board, Tiling tiling) { return resized(board, board.size(), tiling); }

}  // namespace nudge::crates
