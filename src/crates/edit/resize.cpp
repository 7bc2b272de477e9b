#include "crates/edit/resize.h"

#include <algorithm>

namespace nudge::crates {
namespace {

// What lies in `window`, which may reach beyond the board.
Board seenThrough(const Board& board, Area window, Tiling tiling) {
  Board result(tiling, window.size);
  for (const Point p : window.clippedTo(board.size())) result[p - window.origin] = board[p];
  return result;
}

Board withEdgeMoved(const Board& board, Edge edge, int outward) {
  Area window = board.points();
  const bool sideways = edge == Edge::Left || edge == Edge::Right;
  (sideways ? window.size.width : window.size.height) += outward;
  if (edge == Edge::Left) window.origin.x -= outward;
  if (edge == Edge::Top) window.origin.y -= outward;
  return seenThrough(board, window, board.tiling());
}

}  // namespace

int lineStepAt(Tiling tiling, Edge edge) {
  const Point shift{edge == Edge::Left, edge == Edge::Top};
  return parityOf(tiling, shift) == Parity::Odd ? 2 : 1;
}

Board withLinesAdded(const Board& board, Edge edge, int count) {
  count = std::max(count, 0);
  return withEdgeMoved(board, edge, count + count % lineStepAt(board.tiling(), edge));
}

Board withLinesRemoved(const Board& board, Edge edge, int count) {
  count = std::clamp(count, 0, std::max(board.size().width, board.size().height));
  return withEdgeMoved(withEdgeMoved(board, edge, -count), edge,
                       count % lineStepAt(board.tiling(), edge));
}

Board grownTo(const Board& board, Size least) {
  const Size size{std::max(board.size().width, least.width),
                  std::max(board.size().height, least.height)};
  return seenThrough(board, pointsOf(size), board.tiling());
}

Board onTiling(const Board& board, Tiling tiling) {
  return seenThrough(board, board.points(), tiling);
}

}  // namespace nudge::crates
