#pragma once

#include "grid/square_steps.h"
#include "puzzle/reason.h"
#include "rails/rules/board.h"

namespace nudge::rails {

// A bit for each thing that changes in a run: a group, a junction that flips itself, or a stop.
using Flags = std::uint64_t;

// All the track on a board, the level's own included.
struct Layout {
  bool hasSemaphore(Cell cell) const;
  friend bool operator==(const Layout&, const Layout&) = default;

  CellMap<Piece> pieces;
  std::vector<Cell> semaphores;
};

// The part of a playable board that never changes.
class Level {
 public:
  struct CellInfo : Tile {
    Cell twin = Cell::None;  // The other mouth.
    Flags flag = 0;
  };
  struct Car : Board::Car {
    Cell start = Cell::None;
    Flags stops = 0;

    bool isNumbered() const { return kind != CarKind::Decoy; }
  };

  // The board has no fault.
  explicit Level(Board board);

  const Board& board() const { return board_; }
  const Grid& grid() const { return grid_; }
  // Beyond the board there are trees.
  const CellInfo& operator[](Cell cell) const { return cellInfo_[cell]; }
  Cell next(Cell cell, Direction way) const { return steps_.next(cell, way); }
  std::span<const Cell> cells() const { return cells_; }
  // By kind and then number, however they are written.
  std::span<const Car> cars() const { return cars_; }
  // With nothing laid.
  const Layout& bare() const { return bare_; }

  bool isBuildable(Cell cell) const { return cellInfo_[cell].ground == Ground::Empty; }
  std::uint32_t piecesIn(const Layout& layout) const;
  std::uint32_t semaphoresIn(const Layout& layout) const {
    return static_cast<std::uint32_t>(layout.semaphores.size() - bare_.semaphores.size());
  }

  // Whether the cell's piece and a junction on that side face each other.
  bool isJoined(const Layout& layout, Cell cell, Direction side) const {
    return hasSide(layout.pieces[cell], side) &&
           (kJunctions & piecesWith(opposite(side))).has(layout.pieces[next(cell, side)]);
  }
  // Why the player cannot have a semaphore there. None if they can.
  Why whyNoSemaphore(const Layout& layout, Cell cell) const;
  // Whether the layout's semaphore there is the player's, and has lost its place.
  bool isLoose(const Layout& layout, Cell semaphore) const {
    return !bare_.hasSemaphore(semaphore) && whyNoSemaphore(layout, semaphore) != Why::None;
  }

 private:
  void wireDevices();

  Board board_;
  Grid grid_;
  SquareSteps steps_;
  CellMap<CellInfo> cellInfo_;
  std::vector<Cell> cells_;
  std::vector<Car> cars_;
  Layout bare_;
};

}  // namespace nudge::rails
