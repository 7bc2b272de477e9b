#include "crates/plan/keys.h"

#include <algorithm>

#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

// The door out of the `open` floor on a shortest way to `target`.
std::optional<Cell> doorToward(const Position& position, const CellMap<bool>& open, Cell target) {
  const Grid& grid = position.grid();
  CellMap<bool> seen(grid.cellCount());
  std::vector<Cell> queue{target};
  for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    for (const Direction direction : grid.directions()) {
      const Cell next = grid.next(queue[i], direction);
      if (open[next]) return queue[i];
      if (position.level().isInside(next) && !std::exchange(seen[next], true))
        queue.push_back(next);
    }
  }
  return std::nullopt;
}

}  // namespace

Moves collectKeys(Position& position) {
  Moves moves;
  while (position.hasKeysLeft()) {
    std::optional<Moves> nearest;
    for (const Level::Keyhole& keyhole : position.level().keyholes()) {
      if (!position.hasKey(keyhole.key)) continue;
      Budget unlimited;
      Answer walk = planWalk(position, keyhole.key, unlimited);
      if (walk.found() && (!nearest || walk.moves.size() < nearest->size()))
        nearest = std::move(walk.moves);
    }
    if (!nearest) break;
    for (const Move move : *nearest) position.apply(Step(moves.emplace_back(move)));
  }
  return moves;
}

Moves fetchKeysFor(Position& position, std::span<const Cell> places) {
  Moves moves;
  for (const Cell place : places) {
    while (const std::optional<Cell> key = keyNeededFor(position, place)) {
      Budget unlimited;
      const Answer walk = planWalk(position, *key, unlimited);
      if (!walk.found()) break;
      for (const Move move : walk.moves) position.apply(Step(moves.emplace_back(move)));
    }
  }
  return moves;
}

std::optional<Cell> keyNeededFor(const Position& position, Cell target) {
  if (!position.hasKeysLeft() || !position.level().isInside(target)) return std::nullopt;
  std::vector<Cell> pushers = position.idlePushers();
  pushers.push_back(position.pusher());
  const CellMap<bool> open =
      position.grid().flood(pushers, [&](Cell cell) { return !position.isWall(cell); });
  const std::vector<Level::Keyhole>& keyholes = position.level().keyholes();
  std::optional<Cell> key;
  // A key may be behind another door, or by mistake behind its own.
  for (std::size_t tries = 0; tries < keyholes.size() && !open[key.value_or(target)]; ++tries) {
    const std::optional<Cell> door = doorToward(position, open, key.value_or(target));
    if (!door) break;
    key = std::ranges::find_if(keyholes, [&](const Level::Keyhole& keyhole) {
            return std::ranges::count(keyhole.doors, *door) > 0;
          })->key;
  }
  return key;
}

}  // namespace nudge::crates
