#pragma once

#include <string>
#include <vector>

#include "crates/rules/tile.h"
#include "grid/grid.h"

namespace nudge::crates {

// A rectangle of tiles as written or drawn: a plain value that need not be playable. Any board
// without rows or without columns is the 0x0 board.
class Board {
 public:
  Board() = default;
  Board(Tiling tiling, Size size);

  Tiling tiling() const { return tiling_; }
  Size size() const { return size_; }
  bool empty() const { return tiles_.empty(); }
  Area points() const { return pointsOf(size_); }

  // The point, or the row-major index, must be on the board.
  Tile& operator[](Point p) { return tiles_[p.y * size_.width + p.x]; }
  const Tile& operator[](Point p) const { return tiles_[p.y * size_.width + p.x]; }
  Tile& operator[](std::size_t index) { return tiles_[index]; }
  const Tile& operator[](std::size_t index) const { return tiles_[index]; }

  // In row-major order.
  std::vector<Point> pushers() const { return pointsWhere(&Tile::hasPusher); }
  std::vector<Point> crates() const { return pointsWhere(&Tile::hasCrate); }
  std::vector<Point> goals() const { return pointsWhere(&Tile::isGoal); }
  std::vector<Point> keys() const { return pointsWhere(&Tile::isKey); }
  std::vector<Point> doors() const { return pointsWhere(&Tile::isDoor); }
  bool hasTags() const;
  bool hasLocks() const;

  // One symbol a cell, on every tiling.
  std::vector<std::string> rows() const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  std::vector<Point> pointsWhere(bool (Tile::*test)() const) const;

  Tiling tiling_ = Tiling::Square;
  Size size_;
  std::vector<Tile> tiles_;
};

// The cells of a board that some pusher could reach if no crate or door were in the way.
class PlayArea {
 public:
  explicit PlayArea(const Board& board);

  bool contains(Point p) const { return inside_[grid_.cellAt(p)]; }

  // A cell of the area on the edge of the board, where a wall is missing.
  std::optional<Point> leak() const;

 private:
  Grid grid_;
  CellMap<bool> inside_;
};

}  // namespace nudge::crates
