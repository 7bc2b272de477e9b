#pragma once

#include "base/dice.h"
#include "crates/rules/board.h"

namespace nudge::crates {

// Any set of cells.
class Region {
 public:
  explicit Region(Area area);
  explicit Region(const std::vector<Point>& points);

  bool contains(Point p) const { return bounds_.contains(p) && members_[placeOf(p)]; }
  Area bounds() const { return bounds_; }
  // In reading order.
  const std::vector<Point>& points() const { return points_; }

 private:
  std::size_t placeOf(Point p) const {
    return (p.y - bounds_.origin.y) * bounds_.size.width + p.x - bounds_.origin.x;
  }

  Area bounds_;
  std::vector<bool> members_;
  std::vector<Point> points_;
};

// A view of a board that is being built. Cells outside its region do not exist, however they are
// asked for, so whatever builds on a Layout stays inside without knowing it.
class Layout {
 public:
  explicit Layout(Board& board) : board_(&board), region_(board.points()) {}

  // A narrower view of the same board; this one stays as it is.
  Layout within(const Region& region) const;

  Tiling tiling() const { return board_->tiling(); }
  Grid grid() const { return {tiling(), board_->size()}; }
  Area bounds() const { return region_.bounds(); }
  const std::vector<Point>& points() const { return region_.points(); }
  Tile* find(Point p) const { return region_.contains(p) ? &(*board_)[p] : nullptr; }
  std::vector<Point> neighbours(Point p) const;
  // Floor with nothing on it.
  std::optional<Point> pickUnused(Dice& dice) const;

  bool isFloor(Point p) const { return find(p) != nullptr && !find(p)->isWall(); }
  std::vector<Point> floor() const;
  // The floor that can be walked to from `start`, pieces aside.
  Flood<Cell> floorAround(Point start) const;
  // Whether there is floor, and all of a piece.
  bool isConnected() const;
  // How many neighbours of the cell are floor.
  std::ptrdiff_t waysFrom(Point p) const;

  // Turns wall into floor, and says whether there was any.
  bool carve(Point p) const;

  // What this view shows, on a board of the whole size that is wall elsewhere.
  Board alone() const;

 private:
  Layout(Board& board, Region region) : board_(&board), region_(std::move(region)) {}

  Board* board_;
  Region region_;
};

Board solidRock(Tiling tiling, Size size);

}  // namespace nudge::crates
