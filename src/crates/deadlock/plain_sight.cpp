#include "crates/deadlock/plain_sight.h"

namespace nudge::crates {

// Whether the walls leave a crate no more than one straight line to move on, with no goal on it.
bool PlainSight::isHeldByWalls(Kind kind, Spot crate) const {
  const Maze& maze = problem_.maze();
  const auto waysAt = [&](Spot spot) {
    return maze.waysWithRoom(problem_.mode(), spot, [](Spot next) { return next != Spot::Wall; });
  };
  if (problem_.accepts(crate, kind)) return false;
  const Ways first = waysAt(crate);
  if (first.empty()) return true;
  const Ways line = Ways(first.first()) | Ways(opposite(first.first()));
  for (const Direction way : line) {
    for (Spot spot = crate;; spot = maze.next(spot, way)) {
      if (problem_.accepts(spot, kind) || !(waysAt(spot) - line).empty()) return false;
      if (!waysAt(spot).has(way)) break;
    }
  }
  return true;
}

std::optional<DeadlockDetector::Finding> PlainSight::afterMoving(const SearchState& state,
                                                                 Spot crate) {
  using Cause = DeadlockDetector::Cause;
  if (isHeldByWalls(state.kindAt(crate), crate))
    return DeadlockDetector::Finding{Cause::DeadCell, {&state.crates()[state.crateAt(crate)], 1}};
  if (!freezer_.loses(state, crate)) return std::nullopt;
  return DeadlockDetector::Finding{Cause::Frozen, freezer_.frozenAround(state, {&crate, 1})};
}

}  // namespace nudge::crates
