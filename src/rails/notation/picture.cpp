#include "rails/notation/picture.h"

namespace nudge::rails {

std::vector<std::string> pictureOf(const Board& board) {
  constexpr std::array<std::string_view, kPieceCount> kPieces{
      ".", "─", "│", "┌", "┐", "└", "┘", "┮", "┟", "┭", "┧", "┶", "┞", "┵", "┦"};
  constexpr std::string_view kGrounds = "..#HOEF";
  std::vector<std::string> rows(board.size.height);
  for (const Point p : pointsOf(board.size)) {
    const Tile& tile = board[p];
    rows[p.y] += tile.ground == Ground::Rail
                     ? kPieces[indexOf(tile.piece)]
                     : kGrounds.substr(static_cast<std::size_t>(tile.ground), 1);
  }
  return rows;
}

}  // namespace nudge::rails
