#pragma once

#include "crates/plan/one_crate_view.h"
#include "crates/state/ways.h"

namespace nudge::crates {

// Answers "can the pusher get round the crate?" in constant time, for every cell the crate can
// reach, after one depth-first pass that finds the biconnected blocks of the open floor. Searches
// over several crates have CutVertices instead, which says why the two are separate.
class CutCells {
 public:
  explicit CutCells(const OneCrateView& view);

  // `a` and `b` are open neighbours of `crate`.
  bool connected(Cell crate, Cell a, Cell b) const {
    return blockOfEdge(crate, a) == blockOfEdge(crate, b);
  }

  // One direction to each neighbour with which the cell lies on some loop.
  Ways waysAlongLoops(const Grid& grid, Cell cell) const;

 private:
  struct Visit {
    std::uint32_t order = 0;  // From 1; 0 for a cell not reached.
    Cell block = Cell::None;  // Names the block of the edge by which the cell was entered.
  };

  template <class Steps>
  void findBlocks(const OneCrateView& view, const Steps& steps);

  // Every edge of a depth-first search is in the block of its deeper end.
  Cell blockOfEdge(Cell a, Cell b) const {
    return visits_[a].order > visits_[b].order ? visits_[a].block : visits_[b].block;
  }

  CellMap<Visit> visits_;
  CellMap<bool> isBridge_;  // By block: whether it is a single edge, which no loop crosses.
};

}  // namespace nudge::crates
