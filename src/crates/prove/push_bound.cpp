#include "crates/prove/push_bound.h"

#include "search/subsets.h"

namespace nudge::crates {

PushBound::Search::Search(const SearchProblem& problem, const Potential& potential,
                          const SpotMap<Ways>& charged, int besides)
    : detector(problem),
      clearing(problem, detector, kParameters.corralPositions.forSolver),
      wasteBesides(besides) {
  clearing.charge(potential, charged);
  clearing.startFrom(problem.maze().origins(problem.mode()), problem.startingPushers());
}

void PushBound::Search::run(int enough, std::size_t bytes, Budget& budget) {
  while (canGoOn(bytes) && wasteBesides + clearing.leastWaste() < enough && budget.allowsMore())
    clearing.advance();
}

PushBound::PushBound(const Maze& maze, WorkMeter& meter)
    : maze_(maze),
      forward_(maze, SearchMode::Push, meter),
      backward_(maze, SearchMode::Pull, meter),
      frugal_(maze.size()) {
  const SearchState empty = forward_.emptyState();
  for (const Spot spot : maze.spots()) {
    for (const Direction way : empty.waysWithRoom(SearchMode::Push, spot)) {
      const auto wastes = [&](Kind kind) { return potential_.wasteOf(kind, {spot, way}) > 0; };
      const auto isFree = [&](Kind kind) { return potential_.wasteOf(kind, {spot, way}) == 0; };
      if (std::ranges::any_of(maze.kinds(), wastes)) wasteful_.push_back({spot, way});
      if (std::ranges::any_of(maze.kinds(), isFree)) frugal_[spot] |= Ways(way);
    }
  }
  const SpotMap<Ways> all(maze.size(), Ways::all());
  searches_.emplace_back(backward_, potential_, all, 0);
  searches_.emplace_back(forward_, potential_, all, 0);
}

void PushBound::raise(std::uint32_t enough, std::size_t bytes, Budget& budget) {
  while (!isDone() && pushes() < enough && !budget.exhausted()) {
    Search& search = searches_.front();
    const ClearingSearch& clearing = search.clearing;
    const std::size_t ownBytes = bytes / std::max<std::size_t>(searches_.size(), 2);
    Budget turn = budget.branch({.work = kParameters.proving.turn});
    search.run(static_cast<int>(enough) - potential_.leastPushes(), ownBytes, turn);
    waste_ = std::max(waste_, search.wasteBesides + clearing.leastWaste());
    if (search.canGoOn(ownBytes)) {
      searches_.splice(searches_.end(), searches_, searches_.begin());
      continue;
    }
    if (clearing.status() == ClearingSearch::Status::Cleared) {
      for (const Push push : clearing.pushesMade()) frugal_[push.from] |= Ways(push.direction);
      if (clearing.mode() == SearchMode::Pull && clearing.leastWaste() > 0)
        shareOut(clearing.leastWaste(), budget);
    }
    searches_.pop_front();
    ++finished_;
  }
}

// The pushes nearest to the goals are kept for the pulls, as the forward search has least use for
// them.
void PushBound::shareOut(int wasteOfPulls, Budget& budget) {
  const SpotMap<Distance> fromGoals =
      MacroMoveGenerator(maze_).distancesTo(forward_.emptyState(), SearchMode::Push, maze_.goals());
  std::ranges::stable_sort(wasteful_, {}, [&](Push push) { return fromGoals[push.from]; });

  Budget sharing = budget.branchBeyondWork(kParameters.proving.workForSharing);
  const auto showsAsMuch = [&](std::span<const Push> pushes) {
    if (sharing.exhausted()) return false;
    SpotMap<Ways> charged(maze_.size());
    for (const Push push : pushes) charged[push.from] |= Ways(push.direction);
    Search search(backward_, potential_, charged, 0);
    Budget trial = sharing.branch({.work = kParameters.proving.workForTrial});
    search.run(wasteOfPulls, SIZE_MAX, trial);
    return search.clearing.leastWaste() >= wasteOfPulls;
  };
  SpotMap<Ways> others(maze_.size(), Ways::all());
  for (const Push push : minimalSubset<Push>(wasteful_, showsAsMuch))
    others[push.from] = others[push.from] - Ways(push.direction);
  searches_.emplace_back(forward_, potential_, others, wasteOfPulls);
}

}  // namespace nudge::crates
