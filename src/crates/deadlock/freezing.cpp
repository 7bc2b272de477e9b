#include "crates/deadlock/freezing.h"

#include <algorithm>

namespace nudge::crates {

template <class Blocks>
bool FreezeFinder::canMove(const SearchState& state, Spot crate, Blocks blocks) const {
  const Maze& maze = problem_.maze();
  const SpotMap<Distance>& distances = problem_.distances(state.kindAt(crate));
  if (problem_.mode() == SearchMode::Pull) {
    return std::ranges::any_of(maze.directions(), [&](Direction way) {
      const Spot to = maze.next(crate, way);
      return !blocks(to) && distances[to] != kTooFar && !blocks(maze.next(to, way));
    });
  }
  for (std::size_t axis = 0; axis < maze.directions().size(); axis += 2) {
    const Spot one = maze.next(crate, static_cast<Direction>(axis));
    const Spot other = maze.next(crate, static_cast<Direction>(axis + 1));
    if (!blocks(one) && !blocks(other) &&
        (distances[one] != kTooFar || distances[other] != kTooFar))
      return true;
  }
  return false;
}

// Supposes the whole cluster frozen, and lets go of each crate that could move even so.
std::span<const Spot> FreezeFinder::frozenAround(const SearchState& state,
                                                 std::span<const Spot> crates) {
  const std::size_t largestCluster = std::max<std::size_t>(64, crates.size());
  const auto isTaken = [&](Spot spot) { return !state.isFree(spot); };
  const auto consider = [&](Spot spot) {
    if (!state.hasCrate(spot) || held_[spot] || cluster_.size() >= largestCluster ||
        canMove(state, spot, isTaken))
      return;
    held_[spot] = true;
    cluster_.push_back(spot);
  };
  cluster_.clear();
  for (const Spot crate : crates) consider(crate);
  for (std::size_t i = 0; i < cluster_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    for (const Direction direction : problem_.maze().directions()) {
      const Spot next = problem_.maze().next(cluster_[i], direction);
      consider(next);
      if (problem_.mode() == SearchMode::Pull) consider(problem_.maze().next(next, direction));
    }
  }
  state.meter().charge(kParameters.cost.freezeTest.of(cluster_.size()));

  const auto isHeld = [&](Spot spot) { return spot == Spot::Wall || held_[spot]; };
  const auto letGo = [&](Spot crate) { return !(held_[crate] = !canMove(state, crate, isHeld)); };
  while (std::erase_if(cluster_, letGo) > 0) {
  }
  for (const Spot crate : cluster_) held_[crate] = false;
  return cluster_;
}

bool FreezeFinder::loses(const SearchState& state, Spot crate) {
  return std::ranges::any_of(frozenAround(state, {&crate, 1}), [&](Spot frozen) {
    return !problem_.accepts(frozen, state.kindAt(frozen));
  });
}

}  // namespace nudge::crates
