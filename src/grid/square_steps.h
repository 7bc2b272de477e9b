#pragma once

#include "grid/grid.h"

namespace nudge {

// Grid's directions() and next() for squares, in a form that lets the compiler unroll a loop over
// the neighbours and keep their offsets in registers.
class SquareSteps {
 public:
  explicit SquareSteps(const Grid& grid) {
    const Cell any = grid.cellAt({0, 0});
    row_ =
        static_cast<std::int32_t>(grid.next(any, Direction::Down)) - static_cast<std::int32_t>(any);
  }

  static constexpr std::array<Direction, 4> directions() {
    return {Direction::Left, Direction::Right, Direction::Up, Direction::Down};
  }

  Cell next(Cell cell, Direction direction) const {
    const std::int32_t distance = indexOf(direction) < 2 ? 1 : row_;
    return static_cast<Cell>(static_cast<std::int32_t>(cell) +
                             ((indexOf(direction) & 1) != 0 ? distance : -distance));
  }

 private:
  std::int32_t row_;
};

// Calls `work` with whichever of the two suits the grid.
template <class Work>
auto withFastestSteps(const Grid& grid, Work work) {
  return grid.tiling() == Tiling::Square ? work(SquareSteps(grid)) : work(grid);
}

}  // namespace nudge
