#include "crates/prove/push_bound.h"

#include "search/subsets.h"

namespace nudge::crates {

PushBound::PushBound(const Maze& maze, WorkMeter& meter)
    : maze_(maze),
      forward_(maze, SearchMode::Push, meter),
      backward_(maze, SearchMode::Pull, meter) {
  const SpotMap<Ways> all(maze.size(), Ways::all());
  searches_.emplace_back(backward_, potential_, all, 0);
  searches_.emplace_back(forward_, potential_, all, 0);
}

void PushBound::raise(std::uint32_t enough, std::size_t bytes, Budget& budget) {
  while (!isDone() && pushes() < enough && !budget.exhausted()) {
    auto& [clearing, besides] = searches_.front();
    const std::size_t ownBytes = bytes / std::max<std::size_t>(searches_.size(), 2);
    Budget turn = budget.branch({.work = kParameters.proving.turn});
    clearing.run(static_cast<int>(enough) - potential_.leastPushes() - besides, ownBytes, turn);
    waste_ = std::max(waste_, besides + clearing.leastWaste());
    if (clearing.isDone() && clearing.mode() == SearchMode::Pull && clearing.leastWaste() > 0)
      shareOut(clearing.leastWaste(), budget);
    if (clearing.isDone() || clearing.bytes() > ownBytes) {
      searches_.pop_front();
    } else {
      searches_.splice(searches_.end(), searches_, searches_.begin());
    }
  }
}

// The pushes nearest to the goals are kept for the pulls, as the forward search has least use for
// them.
void PushBound::shareOut(int wasteOfPulls, Budget& budget) {
  const SearchState empty = forward_.emptyState();
  const SpotMap<Distance> fromGoals =
      MacroMoveGenerator(maze_).distancesTo(empty, SearchMode::Push, maze_.goals());
  Pushes wasteful;
  for (const Spot spot : maze_.spots()) {
    for (const Direction way : empty.waysWithRoom(SearchMode::Push, spot)) {
      const auto wastes = [&](Kind kind) { return potential_.wasteOf(kind, {spot, way}) > 0; };
      if (std::ranges::any_of(maze_.kinds(), wastes)) wasteful.push_back({spot, way});
    }
  }
  std::ranges::stable_sort(wasteful, {}, [&](Push push) { return fromGoals[push.from]; });

  Budget sharing = budget.branchBeyondWork(kParameters.proving.workForSharing);
  const auto showsAsMuch = [&](std::span<const Push> pushes) {
    if (sharing.exhausted()) return false;
    SpotMap<Ways> charged(maze_.size());
    for (const Push push : pushes) charged[push.from] |= Ways(push.direction);
    ClearingSearch search(backward_, potential_, charged);
    Budget trial = sharing.branch({.work = kParameters.proving.workForTrial});
    search.run(wasteOfPulls, SIZE_MAX, trial);
    return search.leastWaste() >= wasteOfPulls;
  };
  SpotMap<Ways> others(maze_.size(), Ways::all());
  for (const Push push : minimalSubset<Push>(wasteful, showsAsMuch))
    others[push.from] = others[push.from] - Ways(push.direction);
  searches_.emplace_back(forward_, potential_, others, wasteOfPulls);
}

}  // namespace nudge::crates
