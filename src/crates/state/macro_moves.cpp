#include "crates/state/macro_moves.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr auto kAnyWay = [](Spot) { return Ways::all(); };

}  // namespace

MacroMoveGenerator::MacroMoveGenerator(const Maze& maze, Pusher pusher)
    : maze_(maze),
      pusherIsAnywhere_(pusher == Pusher::Anywhere || maze.pushers().size() > 1),
      cutVertices_(maze),
      sidesSeen_(maze.size()) {}

void MacroMoveGenerator::restart() {
  for (const Destination& destination : destinations_) sidesSeen_[destination.spot] = {};
  destinations_.clear();
  approaches_.clear();
}

inline void MacroMoveGenerator::enter(SearchMode mode, Spot from, Approach approach,
                                      Distance pushes) {
  const Spot to = maze_.next(from, approach.direction);
  if (stancesFor(mode, sidesSeen_[to]).has(approach.direction)) return;
  Destination& destination = destinations_.emplace_back();
  destination.spot = to;
  destination.pusher = maze_.stance(mode, to, approach.direction);
  destination.pushes = std::min<Distance>(pushes + 1, kTooFar - 1);
  destination.side = cutVertices_.sideOf(to, destination.pusher);
  sidesSeen_[to] |= destination.side.ways;
  approaches_.push_back(approach);
}

template <class Allowed>
void MacroMoveGenerator::flood(const SearchState& state, SearchMode mode, Allowed allowed) {
  for (std::uint32_t index = 0; index < destinations_.size(); ++index) {
    const Spot spot = destinations_[index].spot;
    const Distance pushes = destinations_[index].pushes;
    Ways ways = state.waysWithRoom(mode, spot) & allowed(spot);
    if (!pusherIsAnywhere_) ways = ways & stancesFor(mode, destinations_[index].side.ways);
    for (const Direction direction : ways) enter(mode, spot, {direction, index}, pushes);
  }
  state.meter().charge(kParameters.cost.macroMoves.of(destinations_.size()));
}

template <class Allowed>
void MacroMoveGenerator::floodFrom(SearchState& state, SearchMode mode, CrateIndex crate,
                                   Ways firstWays, Allowed allowed) {
  const Spot origin = state.crates()[crate];
  restart();
  cutVertices_.lift(state, origin);
  state.move(crate, Spot::Wall);
  const Ways ways = firstWays & allowed(origin);
  for (const Direction direction : ways) enter(mode, origin, {direction, kFirst}, 0);
  flood(state, mode, allowed);
  state.move(crate, origin);
}

std::span<const MacroMoveGenerator::Destination> MacroMoveGenerator::destinations(
    SearchState& state, SearchMode mode, CrateIndex crate, Ways firstWays,
    const SpotMap<Distance>& allowed) {
  floodFrom(state, mode, crate, firstWays, [&](Spot from) {
    return maze_.waysTo(from, [&](Spot to) { return allowed[to] != kTooFar; });
  });
  return destinations_;
}

std::span<const MacroMoveGenerator::Destination> MacroMoveGenerator::destinations(
    SearchState& state, SearchMode mode, CrateIndex crate, Ways firstWays,
    const SpotMap<Ways>& allowed) {
  floodFrom(state, mode, crate, firstWays, [&](Spot from) { return allowed[from]; });
  return destinations_;
}

Pushes MacroMoveGenerator::pushesOf(SearchState& state, SearchMode mode, const MacroMove& macro) {
  floodFrom(state, mode, macro.crate, state.waysToMove(mode, state.crates()[macro.crate]), kAnyWay);
  const auto last = std::ranges::find_if(destinations_, [&](const Destination& destination) {
    return destination.spot == macro.to &&
           destination.side.ways == cutVertices_.sideOf(macro.to, macro.pusher).ways;
  });
  Pushes pushes;
  for (auto at = static_cast<std::uint32_t>(last - destinations_.begin()); at != kFirst;
       at = approaches_[at].previous) {
    const Direction direction = approaches_.at(at).direction;
    pushes.push_back({maze_.next(destinations_[at].spot, opposite(direction)), direction});
  }
  std::ranges::reverse(pushes);
  return pushes;
}

// A crate can be pushed to a target exactly if it can be pulled from there, and the other way
// round.
SpotMap<Distance> MacroMoveGenerator::distancesTo(const SearchState& state, SearchMode mode,
                                                  std::span<const Spot> targets) {
  restart();
  SpotMap<Distance> distances(maze_.size(), kTooFar);
  for (const Spot target : targets) {
    if (!state.isFree(target)) continue;
    distances[target] = 0;
    cutVertices_.survey(state, target);
    for (const Direction direction : state.waysWithRoom(opposite(mode), target))
      enter(opposite(mode), target, {direction, kFirst}, 0);
  }
  flood(state, opposite(mode), kAnyWay);
  for (const Destination& destination : destinations_)
    distances[destination.spot] = std::min(distances[destination.spot], destination.pushes);
  return distances;
}

SpotMap<MacroMoveGenerator::BySide> MacroMoveGenerator::distancesBySide(const SearchState& state,
                                                                        SearchMode mode,
                                                                        Spot target) {
  distancesTo(state, mode, {&target, 1});
  BySide never;
  never.fill(kTooFar);
  SpotMap<BySide> distances(maze_.size(), never);
  for (const Destination& destination : destinations_) {
    BySide& sides = distances[destination.spot];
    for (const Direction way : pusherIsAnywhere_ ? Ways::all() : destination.side.ways)
      sides[indexOf(way)] = std::min(sides[indexOf(way)], destination.pushes);
  }
  distances[target].fill(0);
  return distances;
}

}  // namespace nudge::crates
