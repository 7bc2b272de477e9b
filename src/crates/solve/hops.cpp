#include "crates/solve/hops.h"

#include <algorithm>
#include <utility>

namespace nudge::crates {

HopFinder::HopFinder(const Maze& maze)
    : maze_(maze),
      pusherIsAnywhere_(maze.pushers().size() > 1),
      places_(maze.size()),
      earliest_(maze.size()),
      withoutBlock_(maze.size()) {}

void HopFinder::restart() {
  if (nextOrder_ > UINT32_MAX - 2 * Maze::kMostSpots) {
    places_ = SpotMap<Place>(maze_.size());
    nextOrder_ = 1;
  }
  firstOrder_ = nextOrder_;
  states_.clear();
}

void HopFinder::findBlocks(const Yard& yard, Spot root) {
  const std::uint32_t before = nextOrder_;
  withWayCount(maze_, [&](auto ways) { descend<ways()>(yard, root); });
  Yard::work() += 3 * (nextOrder_ - before);
}

template <std::size_t kWays>
void HopFinder::descend(const Yard& yard, Spot root) {
  const std::uint32_t first = firstOrder_;
  std::uint32_t order = nextOrder_;
  std::size_t depth = 0;
  std::size_t pending = 0;
  Spot spot = root;
  places_[root] = {order++};
  std::uint32_t earliest = UINT32_MAX;
  while (true) {
    Spot unvisited = Spot::Wall;
    for (std::size_t way = 0; way < kWays; ++way) {
      const Spot next = maze_.next(spot, kDirections[way]);
      const std::uint32_t seen = places_[next].order;
      earliest = std::min(earliest, seen >= first ? seen : UINT32_MAX);
      unvisited = seen < first && yard.isFree(next) ? next : unvisited;
    }
    if (unvisited != Spot::Wall) {
      earliest_[depth++] = std::exchange(earliest, UINT32_MAX);
      places_[unvisited] = {order++, 0, spot};
      withoutBlock_[pending++] = spot = unvisited;
      continue;
    }
    places_[spot].size = static_cast<std::uint16_t>(order - places_[spot].order);
    if (depth == 0) break;
    const Spot parent = places_[spot].parent;
    for (bool closing = earliest >= places_[parent].order; closing;
         closing = withoutBlock_[pending] != spot) {
      places_[withoutBlock_[--pending]].block = spot;
    }
    earliest = std::min(earliest, earliest_[--depth]);
    spot = parent;
  }
  nextOrder_ = order;
}

void HopFinder::enter(Spot from, Direction direction, Distance shoves, std::uint32_t previous) {
  const Spot to = maze_.next(from, direction);
  const auto bit = static_cast<std::uint8_t>(1U << indexOf(direction));
  if ((places_[to].entered & bit) != 0) return;
  places_[to].entered |= bit;
  State& state = states_.emplace_back();
  state.spot = to;
  state.direction = direction;
  state.shoves = std::min<Distance>(shoves + 1, kTooFar - 1);
  state.previous = previous;
}

void HopFinder::flood(const Yard& yard, Flow flow, const SpotMap<Distance>* allowed) {
  withWayCount(maze_, [&](auto ways) { spread<ways()>(yard, flow, allowed); });
}

template <std::size_t kWays>
void HopFinder::spread(const Yard& yard, Flow flow, const SpotMap<Distance>* allowed) {
  for (std::uint32_t index = 0; index < states_.size(); ++index) {
    const Spot spot = states_[index].spot;
    const Distance shoves = states_[index].shoves;
    const Spot block = blockBetween(spot, maze_.stance(flow, spot, states_[index].direction));
    for (std::size_t way = 0; way < kWays; ++way) {
      const Direction direction = kDirections[way];
      if (!yard.hasRoom(flow, spot, direction) ||
          (allowed != nullptr && (*allowed)[maze_.next(spot, direction)] == kTooFar))
        continue;
      if (pusherIsAnywhere_ || blockBetween(spot, maze_.stance(flow, spot, direction)) == block)
        enter(spot, direction, shoves, index);
    }
  }
  Yard::work() += 3 * states_.size();
}

void HopFinder::floodFrom(const Yard& yard, Flow flow, Spot origin, unsigned firstWays,
                          const SpotMap<Distance>* allowed) {
  restart();
  findBlocks(yard, origin);
  for (const Direction direction : maze_.directions()) {
    const bool barred = allowed != nullptr && (*allowed)[maze_.next(origin, direction)] == kTooFar;
    if ((firstWays >> indexOf(direction) & 1) != 0 && !barred) enter(origin, direction, 0, kFirst);
  }
  flood(yard, flow, allowed);
}

std::span<const HopFinder::Landing> HopFinder::landings(Yard& yard, Flow flow, CrateIndex crate,
                                                        unsigned firstWays,
                                                        const SpotMap<Distance>& allowed) {
  const Spot origin = yard.crates()[crate];
  yard.move(crate, Spot::Wall);
  floodFrom(yard, flow, origin, firstWays, &allowed);
  landings_.clear();
  for (const State& state : states_) {
    if ((places_[state.spot].listed >> indexOf(state.direction) & 1) == 0)
      list(yard, flow, state, origin);
  }
  yard.move(crate, origin);
  return landings_;
}

void HopFinder::list(const Yard& yard, Flow flow, const State& state, Spot origin) {
  const Spot spot = state.spot;
  const Spot pusher = maze_.stance(flow, spot, state.direction);
  const Spot ownBlock = blockBetween(spot, pusher);
  std::array<Spot, kDirections.size()> blocks{};
  std::uint16_t count = 0;
  std::uint16_t below = 0;  // Spots that are only reached from the root through this one.
  for (const Direction direction : maze_.directions()) {
    const Spot side = maze_.stance(flow, spot, direction);
    if (!yard.isFree(side)) continue;
    const Spot block = blockBetween(spot, side);
    if (block == ownBlock) places_[spot].listed |= 1U << indexOf(direction);
    if (std::find(blocks.begin(), blocks.begin() + count, block) != blocks.begin() + count)
      continue;
    blocks[count++] = block;
    if (places_[block].parent == spot) below += places_[block].size;
  }
  const int room =
      places_[ownBlock].parent == spot ? places_[ownBlock].size : places_[origin].size - 1 - below;
  landings_.push_back({spot, pusher, state.shoves, count, static_cast<std::uint16_t>(room)});
}

Shoves HopFinder::shovesOf(Yard& yard, Flow flow, const Hop& hop) {
  const Spot origin = yard.crates()[hop.crate];
  const unsigned firstWays = waysToMove(yard, flow, origin);
  yard.move(hop.crate, Spot::Wall);
  floodFrom(yard, flow, origin, firstWays, nullptr);
  yard.move(hop.crate, origin);

  const auto last = std::ranges::find_if(states_, [&](const State& state) {
    return state.spot == hop.to &&
           blockBetween(hop.to, maze_.stance(flow, hop.to, state.direction)) ==
               blockBetween(hop.to, hop.pusher);
  });
  Shoves shoves;
  for (auto at = static_cast<std::uint32_t>(last - states_.begin()); at != kFirst;
       at = states_[at].previous) {
    const State& state = states_.at(at);
    shoves.push_back({maze_.next(state.spot, opposite(state.direction)), state.direction});
  }
  std::ranges::reverse(shoves);
  return shoves;
}

// A crate can be pushed to a target exactly if it can be pulled from there, and the other way
// round.
SpotMap<Distance> HopFinder::distancesTo(const Yard& yard, Flow flow,
                                         std::span<const Spot> targets) {
  restart();
  SpotMap<Distance> distances(maze_.size(), kTooFar);
  for (const Spot target : targets) {
    if (!yard.isFree(target)) continue;
    distances[target] = 0;
    if (places_[target].order < firstOrder_) findBlocks(yard, target);
    for (const Direction direction : maze_.directions()) {
      if (yard.hasRoom(opposite(flow), target, direction)) enter(target, direction, 0, kFirst);
    }
  }
  flood(yard, opposite(flow), nullptr);
  for (const State& state : states_)
    distances[state.spot] = std::min(distances[state.spot], state.shoves);
  return distances;
}

}  // namespace nudge::crates
