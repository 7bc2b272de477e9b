#include "crates/deadlock/push_lister.h"

#include <algorithm>

namespace nudge::crates {

PushLister::PushLister(const SearchProblem& problem)
    : problem_(problem), maze_(problem.maze()), stamps_(maze_.size()) {}

std::span<const PushLister::Movable> PushLister::movableCrates(const SearchState& state) {
  const SearchMode mode = problem_.mode();
  const std::size_t count = state.crates().size();
  const bool mayPrune = mode == SearchMode::Push && !state.reachesAllBut(count);
  firstStamp_ = ++stamp_;
  movable_.clear();
  seeds_.clear();
  for (std::size_t crate = 0; crate < count; ++crate) {
    const Spot spot = state.crates()[crate];
    const Ways reached = state.sidesReached(spot);
    if (reached.empty()) continue;
    const Ways ways = stancesFor(mode, reached) & state.waysWithRoom(mode, spot) &
                      problem_.liveWays(maze_.kinds()[crate], spot);
    if (!ways.empty()) movable_.push_back({static_cast<CrateIndex>(crate), ways});
    if (!mayPrune) continue;
    if (!(ways & reached).empty()) {
      stamps_[spot] = firstStamp_;
      continue;
    }
    const Ways open = maze_.waysTo(spot, [&](Spot side) { return state.isFree(side); });
    for (const Direction way : open - reached) seeds_.push_back(maze_.next(spot, way));
  }
  state.meter().charge(kParameters.cost.movableCrates.of(count));
  if (!seeds_.empty()) keepToPiCorral(state);
  return movable_;
}

std::span<const MacroMove> PushLister::pushes(const SearchState& state) {
  pushes_.clear();
  for (const auto& [crate, ways] : movableCrates(state)) {
    for (const Direction way : ways) {
      const Spot to = maze_.next(state.crates()[crate], way);
      pushes_.push_back({crate, to, maze_.stance(problem_.mode(), to, way)});
    }
  }
  return pushes_;
}

// Of several PI-corrals it takes the one with the fewest pushes.
void PushLister::keepToPiCorral(const SearchState& state) {
  int fewest = INT32_MAX;
  for (const Spot seed : seeds_) {
    if (stamps_[seed] >= firstStamp_) continue;
    const std::optional<int> pushes = pushesIntoCorral(state, seed);
    state.meter().charge(kParameters.cost.corral.of(floor_.size() + barrier_.size()));
    if (!pushes || *pushes >= fewest || !needsWork(state)) continue;
    fewest = *pushes;
    bestBarrier_.swap(barrier_);
  }
  if (fewest == INT32_MAX) return;
  std::erase_if(movable_, [&](Movable movable) {
    return std::ranges::find(bestBarrier_, state.crates()[movable.crate]) == bestBarrier_.end();
  });
}

// Adds a room and the crates beside it to the corral. It stops early, and returns false, at a crate
// that can be pushed outside, at floor that has been looked at for another corral, or at a locked
// door or a key, which make the pushes that are possible now differ from those that will be.
bool PushLister::gatherRoom(const SearchState& state, Spot seed) {
  const auto include = [&](Spot spot) {
    const bool isFloor = state.isFree(spot);
    if (!isFloor && !state.hasCrate(spot)) return false;
    if (isFloor ? stamps_[spot] >= firstStamp_ : stamps_[spot] == firstStamp_)
      return inCorral(spot);
    if (std::exchange(stamps_[spot], stamp_) != stamp_)
      (isFloor ? floor_ : barrier_).push_back(spot);
    return true;
  };
  const auto isNew = [&](Spot spot) { return (spot != Spot::Wall) & !inCorral(spot); };
  std::size_t next = floor_.size();
  if (!include(seed)) return false;
  for (; next < floor_.size(); ++next) {
    const Spot spot = floor_[next];
    for (const Direction way : maze_.waysTo(spot, isNew)) {
      if (!include(maze_.next(spot, way))) return false;
    }
  }
  return true;
}

// Counts the pushes into a PI-corral, or gives nothing if it is none. Where a push starts or ends
// in a neighbouring corral, the two are taken as one.
std::optional<int> PushLister::pushesIntoCorral(const SearchState& state, Spot seed) {
  ++stamp_;
  floor_.clear();
  barrier_.clear();
  if (!gatherRoom(state, seed)) return std::nullopt;
  int pushes = 0;
  for (std::size_t i = 0; i < barrier_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    const Spot crate = barrier_[i];
    for (const Direction way : problem_.liveWays(state.kindAt(crate), crate)) {
      const Spot to = maze_.next(crate, way);
      const Spot stance = maze_.stance(SearchMode::Push, crate, way);
      if (stance == Spot::Wall || inCorral(stance) || (inCorral(to) && !state.isFree(to))) continue;
      const bool canPush = state.reaches(stance);
      if (!(canPush && inCorral(to)) && !gatherRoom(state, canPush ? to : stance))
        return std::nullopt;
      pushes += canPush && state.isFree(to);
    }
  }
  return pushes;
}

bool PushLister::needsWork(const SearchState& state) const {
  const auto isMisplaced = [&](Spot spot) { return !problem_.accepts(spot, state.kindAt(spot)); };
  const auto isTarget = [&](Spot spot) { return problem_.isTarget(spot); };
  return std::ranges::any_of(barrier_, isMisplaced) ||
         (std::ranges::any_of(floor_, isTarget) && state.hasAllCrates());
}

}  // namespace nudge::crates
