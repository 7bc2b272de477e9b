#include "crates/state/min_cost_matching.h"

#include <algorithm>
#include <cmath>

namespace nudge::crates {
namespace {

// A free target wins a tie with an owned one, since it ends the chain.
constexpr std::int16_t kFree = 0;
constexpr std::int16_t kOwned = 1;
constexpr std::int16_t kSettled = 16'000;

int priceOf(Distance distance, MinCostMatching::Pricing pricing) {
  if (distance == kTooFar) return MinCostMatching::kOutOfReach;
  const int pushes = std::min<int>(distance, MinCostMatching::kOutOfReach);
  switch (pricing) {
    case MinCostMatching::Pricing::Plain:
      return pushes;
    case MinCostMatching::Pricing::FewCrates:
      return pushes == 0 ? 0 : std::min(pushes + 2, MinCostMatching::kOutOfReach);
    case MinCostMatching::Pricing::LongRuns:
      return static_cast<int>(2.5 * std::sqrt(pushes));
    case MinCostMatching::Pricing::ShortRuns:
      break;
  }
  return std::min(pushes + pushes * pushes / 8, MinCostMatching::kOutOfReach);
}

}  // namespace

MinCostMatching::MinCostMatching(const SearchProblem& problem, Pricing pricing,
                                 const std::function<SpotMap<Distance>(Spot)>& distancesTo)
    : meter_(problem.meter()),
      pushes_(problem.maze().size() * problem.targets().size()),
      spots_(problem.targets().size()),
      targets_(spots_.size()),
      owners_(spots_.size(), kNobody),
      surcharges_(spots_.size()),
      detours_(spots_.size()),
      takers_(spots_.size()),
      handicaps_(spots_.size()) {
  const Maze& maze = problem.maze();
  const SearchState empty = problem.emptyState();
  MacroMoveGenerator generator(maze);
  for (std::size_t target = 0; target < spots_.size(); ++target) {
    const auto [begin, end] =
        std::equal_range(maze.kinds().begin(), maze.kinds().end(), maze.kinds()[target]);
    ranges_.push_back({static_cast<Target>(begin - maze.kinds().begin()),
                       static_cast<Target>(end - maze.kinds().begin())});
    const Spot goal = problem.targets()[target];
    const SpotMap<Distance> distances =
        distancesTo ? distancesTo(goal) : generator.distancesTo(empty, problem.mode(), {&goal, 1});
    for (const Spot spot : maze.spots()) {
      pushes_[indexOf(spot) * spots_.size() + target] =
          static_cast<Price>(priceOf(distances[spot], pricing));
    }
  }
}

int MinCostMatching::evaluate(const SearchState& state) {
  moved_.clear();
  for (CrateIndex crate = 0; crate < static_cast<CrateIndex>(spots_.size()); ++crate) {
    if (spots_[crate] == state.crates()[crate]) continue;
    if (spots_[crate] != Spot::Wall) owners_[targets_[crate]] = kNobody;
    spots_[crate] = state.crates()[crate];
    moved_.push_back(crate);
  }
  for (const CrateIndex crate : moved_) assign(crate);
  total_ = 0;
  for (std::size_t crate = 0; crate < spots_.size(); ++crate)
    total_ += pushesFrom(spots_[crate])[targets_[crate]];
  return total_;
}

// The Hungarian method: Dijkstra finds the cheapest chain of owners who each give up their target
// for the next, and which ends at a free one.
void MinCostMatching::assign(CrateIndex crate) {
  const Range range = ranges_[crate];
  Price* const detours = detours_.data();
  Price* const surcharges = surcharges_.data();
  CrateIndex* const takers = takers_.data();
  const Price* pushes = pushesFrom(spots_[crate]);
  for (std::size_t target = range.begin; target < range.end; ++target) {
    detours[target] = static_cast<Price>(pushes[target] + surcharges[target]);
    takers[target] = crate;
    handicaps_[target] = owners_[target] == kNobody ? kFree : kOwned;
  }
  Target last = nearestUnsettled(range);
  for (; owners_[last] != kNobody; last = nearestUnsettled(range)) {
    handicaps_[last] = kSettled;
    const CrateIndex owner = owners_[last];
    pushes = pushesFrom(spots_[owner]);
    const auto soFar = static_cast<Price>(detours[last] - pushes[last] - surcharges[last]);
    for (std::size_t target = range.begin; target < range.end; ++target) {
      const auto detour = static_cast<Price>(soFar + pushes[target] + surcharges[target]);
      takers[target] = detour < detours[target] ? owner : takers[target];
      detours[target] = std::min(detour, detours[target]);
    }
  }

  // Only the differences between surcharges matter, so the least is kept at 0 and none overflows.
  const Price longest = detours[last];
  Price least = INT16_MAX;
  for (std::size_t target = range.begin; target < range.end; ++target) {
    surcharges[target] += std::max<Price>(0, static_cast<Price>(longest - detours[target]));
    least = std::min(least, surcharges[target]);
  }
  for (std::size_t target = range.begin; target < range.end; ++target) surcharges[target] -= least;

  for (CrateIndex taker = kNobody; taker != crate;) {
    taker = owners_[last] = takers[last];
    last = std::exchange(targets_[taker], last);
  }
}

MinCostMatching::Target MinCostMatching::nearestUnsettled(Range range) const {
  meter_.charge(kParameters.cost.minCostStep.of(range.end - range.begin));
  const auto rankOf = [&](std::size_t target) {
    return static_cast<Price>(2 * detours_[target] + handicaps_[target]);
  };
  Price best = INT16_MAX;
  for (std::size_t target = range.begin; target < range.end; ++target)
    best = std::min(best, rankOf(target));
  Target nearest = range.end;
  for (Target target = range.begin; target < range.end; ++target)
    nearest = rankOf(target) == best ? target : nearest;
  return nearest;
}

MinCostMatching::Price MinCostMatching::lowestPriceFrom(Spot spot, Range range) const {
  const Price* const pushes = pushesFrom(spot);
  Price lowest = INT16_MAX;
  for (std::size_t target = range.begin; target < range.end; ++target)
    lowest = std::min(lowest, static_cast<Price>(pushes[target] + surcharges_[target]));
  return lowest;
}

int MinCostMatching::estimateAfter(CrateIndex crate, Spot to) const {
  meter_.charge(kParameters.cost.minCostEstimate.of(spots_.size()));
  const int paid = pushesFrom(spots_[crate])[targets_[crate]] + surcharges_[targets_[crate]];
  return std::max(0, total_ - paid + lowestPriceFrom(to, ranges_[crate]));
}

}  // namespace nudge::crates
