#include "crates/plan/keys.h"

#include <algorithm>

#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {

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
  const auto isInside = [&](Cell cell) { return position.level().isInside(cell); };
  std::optional<Cell> key;
  // A key may be behind another door, or by mistake behind its own.
  for (std::size_t tries = 0; tries < keyholes.size() && !open[key.value_or(target)]; ++tries) {
    const Cell door = position.grid().stepInto(open, key.value_or(target), isInside).first;
    if (door == Cell::None) break;
    key = std::ranges::find_if(keyholes, [&](const Level::Keyhole& keyhole) {
            return std::ranges::count(keyhole.doors, door) > 0;
          })->key;
  }
  return key;
}

}  // namespace nudge::crates
