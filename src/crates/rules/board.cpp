#include "crates/rules/board.h"

#include <algorithm>

namespace nudge::crates {

Board::Board(Tiling tiling, Size size)
    : tiling_(tiling), size_(pointsOf(size).empty() ? Size{} : size), tiles_(size_.area()) {}

bool Board::hasTags() const {
  return std::ranges::any_of(
      tiles_, [](Tile tile) { return tile.crateTag != Tag::None || tile.goalTag != Tag::None; });
}

bool Board::hasLocks() const {
  return std::ranges::any_of(tiles_, [](Tile tile) { return tile.lock != Lock::None; });
}

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows(size_.height, std::string(size_.width, ' '));
  for (const Point p : points()) rows[p.y][p.x] = symbolOf((*this)[p]);
  return rows;
}

std::vector<Point> Board::pointsWhere(bool (Tile::*test)() const) const {
  std::vector<Point> found;
  for (const Point p : points()) {
    if (((*this)[p].*test)()) found.push_back(p);
  }
  return found;
}

PlayArea::PlayArea(const Board& board) : grid_(board.tiling(), board.size()) {
  CellMap<bool> open(grid_.cellCount());
  std::vector<Cell> pushers;
  for (const Point p : board.points()) {
    open[grid_.cellAt(p)] = !board[p].isWall();
    if (board[p].hasPusher()) pushers.push_back(grid_.cellAt(p));
  }
  inside_ = grid_.flood(pushers, [&](Cell cell) { return open[cell]; });
}

std::optional<Point> PlayArea::leak() const {
  for (const Point p : pointsOf(grid_.size())) {
    if (!contains(p)) continue;
    for (const Direction direction : grid_.directions()) {
      if (!grid_.size().contains(neighbourOf(grid_.tiling(), p, direction).value_or(p))) return p;
    }
  }
  return std::nullopt;
}

}  // namespace nudge::crates
