#pragma once

#include <array>
#include <span>
#include <vector>

#include "grid/flood.h"
#include "grid/tiling.h"

namespace nudge {

// Numbers the cells of a rectangular board and a rim around it, and gives their neighbours.
//
// The numbering makes the step to a neighbour depend on the lowest bit of the cell alone, so the
// table of neighbours has two rows however large the board is.
class Grid {
 public:
  Grid(Tiling tiling, Size size);

  Tiling tiling() const { return tiling_; }
  Size size() const { return size_; }
  std::span<const Direction> directions() const { return directionsOf(tiling_); }
  std::size_t cellCount() const { return static_cast<std::size_t>(stride_) * (size_.height + 3); }

  // Cell::None for a point outside the board.
  Cell cellAt(Point p) const {
    return size_.contains(p) ? static_cast<Cell>(numberOf(p)) : Cell::None;
  }

  Point pointOf(Cell cell) const {
    const int number = static_cast<int>(cell);
    const int row = tiling_ == Tiling::Hex ? 2 * number / (2 * stride_ - 1) : number / stride_;
    return {number - numberOf({0, row - 1}), row - 1};
  }

  // A cell of the rim if the step leaves the board or does not exist. `cell` is on the board.
  Cell next(Cell cell, Direction direction) const {
    const Step& step = steps_[indexOf(cell) & 1][indexOf(direction)];
    return static_cast<Cell>((static_cast<std::uint32_t>(cell) + step.offset) & step.mask);
  }

  // As on a board without walls.
  int stepsBetween(Cell a, Cell b) const {
    return nudge::stepsBetween(tiling_, pointOf(a), pointOf(b));
  }
  // Cells that are equally near keep their order.
  void sortByNearness(std::vector<Cell>& cells, Cell to) const;

  // Every cell that can be reached from `seeds` through cells that are `passable`, which must be
  // false on the rim.
  template <class Passable>
  CellMap<bool> flood(const std::vector<Cell>& seeds, Passable passable) const {
    Flood<Cell> reached(cellCount(), seeds);
    reached.spread(*this, passable);
    return std::move(reached).toMap();
  }

  // The two cells of the step by which a shortest way from `start`, through `passable` cells, comes
  // into `area`. Both are Cell::None if there is no such way.
  template <class Passable>
  std::pair<Cell, Cell> stepInto(const CellMap<bool>& area, Cell start, Passable passable) const {
    Flood<Cell> reached(cellCount(), {start});
    while (const std::optional<Cell> cell = reached.next()) {
      for (const Direction direction : directions()) {
        const Cell neighbour = next(*cell, direction);
        if (area[neighbour]) return {*cell, neighbour};
        if (passable(neighbour)) reached.add(neighbour);
      }
    }
    return {};
  }

 private:
  struct Step {
    std::uint32_t offset = 0;
    std::uint32_t mask = 0;  // All ones, or zero for a step that leads to Cell::None.
  };

  // Hexagon rows slide back by half a cell each, which cancels their shift.
  int numberOf(Point p) const {
    const int slide = tiling_ == Tiling::Hex ? p.y >> 1 : 0;
    return (p.y + 1) * stride_ + p.x + 1 - slide;
  }

  Tiling tiling_;
  Size size_;
  int stride_;  // Odd, so that a cell's lowest bit follows the parity of x + y.
  std::array<std::array<Step, kDirections.size()>, 2> steps_{};
};

}  // namespace nudge
