#include "crates/deadlock/freezing.h"

#include <algorithm>

namespace nudge::crates {

// Supposes the whole cluster frozen, and lets go of each crate that could move even so.
std::span<const Spot> FreezeFinder::frozenAround(const SearchState& state,
                                                 std::span<const Spot> crates) {
  const std::size_t largestCluster = std::max<std::size_t>(64, crates.size());
  const auto consider = [&](Spot spot) {
    if (!state.hasCrate(spot) || held_[spot] || cluster_.size() >= largestCluster ||
        hasRoom(state, state.kindAt(spot), spot))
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

  const auto isOpen = [&](Spot spot) { return (spot != Spot::Wall) & !held_[spot]; };
  const auto letGo = [&](Spot crate) {
    const Ways ways = problem_.maze().waysWithRoom(problem_.mode(), crate, isOpen) &
                      problem_.liveWays(state.kindAt(crate), crate);
    return !(held_[crate] = ways.empty());
  };
  while (std::erase_if(cluster_, letGo) > 0) {
  }
  for (const Spot crate : cluster_) held_[crate] = false;
  return cluster_;
}

Freeze FreezeFinder::freezeAround(const SearchState& state, Spot crate) {
  const auto isPlaced = [&](Spot spot) { return problem_.accepts(spot, state.kindAt(spot)); };
  if (frozenAround(state, {&crate, 1}).empty()) return Freeze::None;
  return std::ranges::all_of(cluster_, isPlaced) ? Freeze::OnTargets : Freeze::OffTargets;
}

}  // namespace nudge::crates
