#include "crates/state/hops.h"

#include <algorithm>
#include <utility>

namespace nudge::crates {
namespace {

// The direction from the crate to the pusher, before and after a push.
unsigned sideBit(SearchMode mode, Direction push) {
  return 1U << indexOf(mode == SearchMode::Pull ? push : opposite(push));
}

}  // namespace

HopFinder::HopFinder(const Maze& maze)
    : maze_(maze),
      pusherIsAnywhere_(maze.pushers().size() > 1),
      cuts_(maze),
      sidesSeen_(maze.size()) {}

void HopFinder::restart() {
  for (const Landing& landing : landings_) sidesSeen_[landing.spot] = 0;
  landings_.clear();
  approaches_.clear();
}

inline void HopFinder::enter(SearchMode mode, Spot from, Approach approach, Distance pushes) {
  const Spot to = maze_.next(from, approach.direction);
  if ((sidesSeen_[to] & sideBit(mode, approach.direction)) != 0) return;
  Landing& landing = landings_.emplace_back();
  landing.spot = to;
  landing.pusher = maze_.stance(mode, to, approach.direction);
  landing.pushes = std::min<Distance>(pushes + 1, kTooFar - 1);
  landing.side = cuts_.sideOf(to, landing.pusher);
  sidesSeen_[to] |= landing.side.ways;
  approaches_.push_back(approach);
}

void HopFinder::flood(const SearchState& state, SearchMode mode, const SpotMap<Distance>* allowed) {
  withWayCount(maze_, [&](auto ways) { spread<ways()>(state, mode, allowed); });
}

template <std::size_t kWays>
void HopFinder::spread(const SearchState& state, SearchMode mode,
                       const SpotMap<Distance>* allowed) {
  for (std::uint32_t index = 0; index < landings_.size(); ++index) {
    const Spot spot = landings_[index].spot;
    const Distance pushes = landings_[index].pushes;
    const unsigned sides = pusherIsAnywhere_ ? UINT8_MAX : landings_[index].side.ways;
    for (std::size_t way = 0; way < kWays; ++way) {
      const Direction direction = kDirections[way];
      if ((sides & sideBit(mode, direction)) != 0 && state.hasRoom(mode, spot, direction) &&
          (allowed == nullptr || (*allowed)[maze_.next(spot, direction)] != kTooFar))
        enter(mode, spot, {direction, index}, pushes);
    }
  }
  SearchState::work() += 8 + 6 * landings_.size();
}

void HopFinder::floodFrom(SearchState& state, SearchMode mode, CrateIndex crate, unsigned firstWays,
                          const SpotMap<Distance>* allowed) {
  const Spot origin = state.crates()[crate];
  restart();
  cuts_.lift(state, origin);
  state.move(crate, Spot::Wall);
  for (const Direction direction : maze_.directions()) {
    const bool barred = allowed != nullptr && (*allowed)[maze_.next(origin, direction)] == kTooFar;
    if ((firstWays >> indexOf(direction) & 1) != 0 && !barred)
      enter(mode, origin, {direction, kFirst}, 0);
  }
  flood(state, mode, allowed);
  state.move(crate, origin);
}

std::span<const HopFinder::Landing> HopFinder::landings(SearchState& state, SearchMode mode,
                                                        CrateIndex crate, unsigned firstWays,
                                                        const SpotMap<Distance>& allowed) {
  floodFrom(state, mode, crate, firstWays, &allowed);
  return landings_;
}

Pushes HopFinder::pushesOf(SearchState& state, SearchMode mode, const Hop& hop) {
  floodFrom(state, mode, hop.crate, waysToMove(state, mode, state.crates()[hop.crate]), nullptr);
  const auto last = std::ranges::find_if(landings_, [&](const Landing& landing) {
    return landing.spot == hop.to && landing.side.ways == cuts_.sideOf(hop.to, hop.pusher).ways;
  });
  Pushes pushes;
  for (auto at = static_cast<std::uint32_t>(last - landings_.begin()); at != kFirst;
       at = approaches_[at].previous) {
    const Direction direction = approaches_.at(at).direction;
    pushes.push_back({maze_.next(landings_[at].spot, opposite(direction)), direction});
  }
  std::ranges::reverse(pushes);
  return pushes;
}

// A crate can be pushed to a target exactly if it can be pulled from there, and the other way
// round.
SpotMap<Distance> HopFinder::distancesTo(const SearchState& state, SearchMode mode,
                                         std::span<const Spot> targets) {
  restart();
  SpotMap<Distance> distances(maze_.size(), kTooFar);
  for (const Spot target : targets) {
    if (!state.isFree(target)) continue;
    distances[target] = 0;
    cuts_.survey(state, target);
    for (const Direction direction : maze_.directions()) {
      if (state.hasRoom(opposite(mode), target, direction))
        enter(opposite(mode), target, {direction, kFirst}, 0);
    }
  }
  flood(state, opposite(mode), nullptr);
  for (const Landing& landing : landings_)
    distances[landing.spot] = std::min(distances[landing.spot], landing.pushes);
  return distances;
}

}  // namespace nudge::crates
