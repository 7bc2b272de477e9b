#include "crates/plan/traced_walk.h"

#include <algorithm>

#include "crates/plan/one_crate_view.h"

namespace nudge::crates {
namespace {

Trace::InnerWalk walkRound(const OneCrateView& view, Cell crate, Cell pusher) {
  using Side = Trace::InnerWalk::Side;
  const Grid& grid = view.grid();
  Trace::InnerWalk walk{.opened = view.origin() != crate ? view.origin() : Cell::None};
  for (const Direction direction : grid.directions()) {
    if (view.hasRoom(crate, direction)) walk.sides.push_back({view.stanceFor(crate, direction)});
  }
  CellMap<bool> isTaken(grid.cellCount());
  isTaken[crate] = isTaken[pusher] = true;
  for (std::vector<Cell> wave{pusher}; !wave.empty();) {
    for (Side& side : walk.sides) {
      if (std::ranges::count(wave, side.cell) > 0) side.steps = walk.waves.size();
    }
    walk.waves.push_back(std::exchange(wave, {}));
    if (std::ranges::all_of(walk.sides, [](const Side& side) { return side.steps.has_value(); }))
      break;
    for (const Cell cell : walk.waves.back()) {
      for (const Direction direction : grid.directions()) {
        const Cell next = grid.next(cell, direction);
        if (view.isOpen(next) && !std::exchange(isTaken[next], true)) wave.push_back(next);
      }
    }
  }
  return walk;
}

}  // namespace

Trace::Method methodOfPushSearch(const Position& position, Cell origin, Preference preference) {
  return {Trace::Method::Order::ByCostAndEstimate, preference,
          [position, origin](const Trace::Candidate& candidate) {
            return walkRound(OneCrateView(position, origin), candidate.cell, candidate.mover);
          }};
}

}  // namespace nudge::crates
