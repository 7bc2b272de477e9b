#include "crates/plan/reach.h"

#include <algorithm>

#include "crates/plan/cut_cells.h"

namespace nudge::crates {

std::vector<Cell> reachOf(const Position& position, Cell crate) {
  if (position.anyPusherOnCrate()) return {};
  const OneCrateView view(position, crate);
  const Grid& grid = view.grid();

  struct State {
    Cell crate;
    Direction direction;
  };
  std::vector<State> open;
  std::vector<Cell> reach;
  CellMap<std::uint8_t> enteredBy(grid.cellCount());
  const auto enter = [&](Cell from, Direction direction) {
    const Cell to = grid.next(from, direction);
    const auto bit = static_cast<std::uint8_t>(1U << indexOf(direction));
    if ((enteredBy[to] & bit) != 0) return;
    if (enteredBy[to] == 0 && to != crate) reach.push_back(to);
    enteredBy[to] |= bit;
    open.push_back({to, direction});
  };

  const CellMap<bool> walkable = position.walkableCells();
  for (const Direction direction : grid.directions()) {
    if (view.hasRoom(crate, direction) && walkable[view.stanceFor(crate, direction)]) {
      enter(crate, direction);
    }
  }
  if (open.empty()) return {};

  const CutCells cutCells(view);
  while (!open.empty()) {
    const State state = open.back();
    open.pop_back();
    const Cell pusher = view.stanceFor(state.crate, state.direction);
    for (const Direction direction : grid.directions()) {
      if (view.hasRoom(state.crate, direction) &&
          cutCells.connected(state.crate, pusher, view.stanceFor(state.crate, direction))) {
        enter(state.crate, direction);
      }
    }
  }
  return reach;
}

bool isShutOff(const OneCrateView& view, Cell target) {
  constexpr std::size_t kLargestPocket = 32;
  std::vector<Cell> pocket{target};
  for (std::size_t i = 0; i < pocket.size(); ++i) {
    if (pocket[i] == view.origin() || pocket.size() > kLargestPocket) return false;
    for (const Direction direction : view.grid().directions()) {
      const Cell from = view.grid().next(pocket[i], opposite(direction));
      if (view.isOpen(from) && view.hasRoom(from, direction) &&
          std::ranges::find(pocket, from) == pocket.end()) {
        pocket.push_back(from);
      }
    }
  }
  return true;
}

}  // namespace nudge::crates
