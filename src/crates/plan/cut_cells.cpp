#include "crates/plan/cut_cells.h"

#include <algorithm>

#include "grid/square_steps.h"

namespace nudge::crates {

CutCells::CutCells(const OneCrateView& view)
    : visits_(view.grid().cellCount()), isBridge_(view.grid().cellCount()) {
  withFastestSteps(view.grid(), [&](const auto& steps) { findBlocks(view, steps); });
}

Ways CutCells::waysAlongLoops(const Grid& grid, Cell cell) const {
  if (visits_[cell].order == 0) return {};
  std::array<Cell, kDirections.size()> neighbours{};
  Ways ways;
  for (const Direction direction : grid.directions()) {
    const Cell next = grid.next(cell, direction);
    if (visits_[next].order == 0 || isBridge_[blockOfEdge(cell, next)]) continue;
    // Two directions lead to each neighbour of a triangle.
    if (std::ranges::find(neighbours, next) == neighbours.end()) ways |= Ways(direction);
    neighbours[indexOf(direction)] = next;
  }
  return ways;
}

template <class Steps>
void CutCells::findBlocks(const OneCrateView& view, const Steps& steps) {
  struct Descent {
    Cell cell;
    std::uint32_t lowLink;  // The lowest order that the cell's subtree has an edge to.
  };
  std::uint32_t order = visits_[view.origin()].order = 1;
  std::vector<Descent> path{{view.origin(), order}};
  std::vector<Cell> withoutBlock;

  while (true) {
    const Cell cell = path.back().cell;
    std::uint32_t lowLink = path.back().lowLink;
    Cell unvisited = Cell::None;
    for (const Direction direction : steps.directions()) {
      const Cell next = steps.next(cell, direction);
      if (visits_[next].order != 0) {
        lowLink = std::min(lowLink, visits_[next].order);
      } else if (view.isOpen(next)) {
        unvisited = next;
      }
    }
    if (unvisited != Cell::None) {
      visits_[unvisited].order = ++order;
      path.push_back({unvisited, order});
      withoutBlock.push_back(unvisited);
      continue;
    }

    const Descent done{cell, lowLink};
    path.pop_back();
    if (path.empty()) return;
    Descent& parent = path.back();
    parent.lowLink = std::min(parent.lowLink, done.lowLink);
    if (done.lowLink < visits_[parent.cell].order) continue;
    // Nothing below `done` gets past its parent, so those cells close a block.
    isBridge_[done.cell] = withoutBlock.back() == done.cell;
    while (visits_[done.cell].block == Cell::None) {
      visits_[withoutBlock.back()].block = done.cell;
      withoutBlock.pop_back();
    }
  }
}

}  // namespace nudge::crates
