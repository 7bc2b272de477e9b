#include "crates/plan/cut_cells.h"

#include <algorithm>

namespace nudge::crates {

CutCells::CutCells(const OneCrateView& view) : visits_(view.grid().cellCount()) {
  struct Descent {
    Cell cell;
    std::uint32_t earliest;  // The lowest order that the cell's subtree has an edge to.
    std::uint32_t tried;
  };
  const auto directions = view.grid().directions();
  std::uint32_t order = visits_[view.origin()].order = 1;
  std::vector<Descent> path{{view.origin(), order, 0}};
  std::vector<Cell> withoutBlock;

  while (true) {
    Descent& top = path.back();
    if (top.tried < directions.size()) {
      const Cell next = view.grid().next(top.cell, directions[top.tried++]);
      if (visits_[next].order != 0) {
        top.earliest = std::min(top.earliest, visits_[next].order);
      } else if (view.isOpen(next)) {
        visits_[next].order = ++order;
        path.push_back({next, order, 0});
        withoutBlock.push_back(next);
      }
      continue;
    }

    const Descent done = top;
    path.pop_back();
    if (path.empty()) return;
    Descent& parent = path.back();
    parent.earliest = std::min(parent.earliest, done.earliest);
    if (done.earliest < visits_[parent.cell].order) continue;
    // Nothing below `done` gets past its parent, so those cells close a block.
    while (visits_[done.cell].block == Cell::None) {
      visits_[withoutBlock.back()].block = done.cell;
      withoutBlock.pop_back();
    }
  }
}

}  // namespace nudge::crates
