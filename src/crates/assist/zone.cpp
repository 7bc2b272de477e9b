#include "crates/assist/zone.h"

#include <algorithm>
#include <bit>

#include "crates/state/parameters.h"
#include "search/key_table.h"

namespace nudge::crates {

Zone::Zone(const Maze& maze, std::span<const Spot> spots, const SpotMap<bool>& live)
    : maze_(maze), places_(maze.size(), Place::None), spotCount_(spots.size()) {
  for (const Spot spot : spots) places_[spot] = static_cast<Place>(placeCount_++);
  numberTheParts();
  if (placeCount_ <= spotCount_ + kMostParts) link(live);
}

// Stops at one part too many.
void Zone::numberTheParts() {
  Flood<Spot> flood(maze_.size());
  const auto isOutside = [&](Spot spot) {
    return spot != Spot::Wall && places_[spot] == Place::None;
  };
  for (const Spot seed : maze_.spots()) {
    if (!isOutside(seed)) continue;
    flood.clear();
    flood.add(seed);
    flood.spread(maze_, isOutside);
    for (const Spot spot : flood.places()) places_[spot] = static_cast<Place>(placeCount_);
    if (++placeCount_ > spotCount_ + kMostParts) return;
  }
}

void Zone::link(const SpotMap<bool>& live) {
  neighbours_.resize(placeCount_);
  std::vector<Shift>& pushes = shifts_[indexOf(SearchMode::Push)];
  for (const Spot from : maze_.spots()) {
    for (const Direction direction : maze_.directions()) {
      const Spot to = maze_.next(from, direction);
      if (to == Spot::Wall || places_[from] == places_[to]) continue;
      neighbours_[static_cast<std::size_t>(places_[from])] |= bitOf(places_[to]);
      const Spot stance = maze_.stance(SearchMode::Push, from, direction);
      if (stance != Spot::Wall && live[from] && live[to])
        pushes.push_back({places_[stance], places_[from], places_[to], places_[from]});
    }
  }
  std::ranges::sort(pushes, {},
                    [](Shift push) { return std::tuple(push.stance, push.from, push.to); });
  pushes.erase(std::unique(pushes.begin(), pushes.end()), pushes.end());
  for (const Shift push : pushes)
    shifts_[indexOf(SearchMode::Pull)].push_back(
        {push.pusherEnds, push.to, push.from, push.stance});
}

std::uint64_t Zone::keyOf(const State& state) {
  const std::uint64_t pusher = std::countr_zero(state.region);
  const auto outside = std::bit_cast<std::array<std::uint64_t, 2>>(state.outside);
  return keyOfWords(std::array{pusher, state.crates, outside[0], outside[1]});
}

void Zone::addCrates(State& state, Place place, int count) const {
  if (isInside(place)) {
    state.crates ^= bitOf(place);
  } else {
    state.outside[partOf(place)] = static_cast<std::uint16_t>(state.outside[partOf(place)] + count);
  }
}

Zone::State Zone::stateWith(std::span<const Spot> crates) const {
  State state;
  for (const Spot crate : crates) addCrates(state, places_[crate], 1);
  return state;
}

Zone::State Zone::withPusher(State state, Place pusher) const {
  state.region = bitOf(pusher);
  for (Places open = state.region; open != 0;) {
    const Places more = neighbours_[std::countr_zero(open)] & ~(state.crates | state.region);
    state.region |= more;
    open = (open & (open - 1)) | more;
  }
  return state;
}

std::vector<Zone::State> Zone::ends() const {
  const State end = stateWith(maze_.goals());
  if (maze_.finish() != Spot::Wall) return {withPusher(end, places_[maze_.finish()])};
  std::vector<State> found;
  Places covered = end.crates;
  for (std::size_t number = 0; number < placeCount_; ++number) {
    const auto place = static_cast<Place>(number);
    if ((covered & bitOf(place)) == 0) covered |= found.emplace_back(withPusher(end, place)).region;
  }
  return found;
}

std::optional<Zone::State> Zone::after(const State& state, Shift shift) const {
  if ((state.region & bitOf(shift.stance)) == 0 || (state.crates & bitOf(shift.to)) != 0)
    return std::nullopt;
  if (isInside(shift.from) ? (state.crates & bitOf(shift.from)) == 0
                           : state.outside[partOf(shift.from)] == 0)
    return std::nullopt;
  State next = state;
  addCrates(next, shift.from, -1);
  addCrates(next, shift.to, 1);
  if ((next.crates & bitOf(shift.pusherEnds)) != 0) return std::nullopt;
  return withPusher(next, shift.pusherEnds);
}

Verdict Zone::search(SearchMode mode, std::size_t mostPositions, Budget& budget) const {
  if (!budget.spend(kParameters.cost.zone.of(maze_.size())) || neighbours_.empty())
    return Verdict::GaveUp;
  struct Side {
    SearchMode mode;
    std::vector<State> states;
    std::size_t next = 0;

    std::size_t waiting() const { return states.size() - next; }
  };
  std::array sides{Side{mode, {withPusher(stateWith(maze_.crates()), places_[maze_.pushers()[0]])}},
                   Side{opposite(mode), ends()}};
  if (std::ranges::count(sides[1].states, sides[0].states[0]) > 0) return Verdict::Found;
  KeyTable reachedBy;
  for (const KeyTable::Value side : {0, 1}) {
    for (const State& state : sides[side].states) reachedBy.insert(keyOf(state), side);
  }
  while (reachedBy.size() < mostPositions && budget.spend(kParameters.cost.zonePosition)) {
    const KeyTable::Value number = sides[0].waiting() <= sides[1].waiting() ? 0 : 1;
    Side& side = sides[number];
    if (side.waiting() == 0) return Verdict::Impossible;
    const State state = side.states[side.next++];
    for (const Shift shift : shifts_[indexOf(side.mode)]) {
      const std::optional<State> next = after(state, shift);
      if (!next) continue;
      const auto [first, isNew] = reachedBy.insert(keyOf(*next), number);
      if (first != number) return Verdict::Found;
      if (isNew) side.states.push_back(*next);
    }
  }
  return Verdict::GaveUp;
}

}  // namespace nudge::crates
