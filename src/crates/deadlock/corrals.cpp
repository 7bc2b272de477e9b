#include "crates/deadlock/corrals.h"

#include <algorithm>

namespace nudge::crates {

namespace {

constexpr std::size_t kMostVerdicts = 300'000;

// What is remembered of a corral. Any other value says that so many positions did not settle it.
constexpr KeyTable::Value kClosed = 0;
constexpr KeyTable::Value kOpen = UINT32_MAX - 1;

}  // namespace

CorralDetector::CorralDetector(const SearchProblem& problem)
    : problem_(problem),
      maze_(problem.maze()),
      freezer_(problem),
      trial_(problem.emptyState()),
      stamps_(maze_.size()) {}

// One room is its floor and the crates beside that. Adjoining takes in all that touches those.
// Returns false as soon as the barrier is too large to search.
bool CorralDetector::gather(const SearchState& state, Spot seed, Extent extent) {
  ++stamp_;
  floor_.clear();
  barrier_.clear();
  const auto include = [&](Spot spot) {
    stamps_[spot] = stamp_;
    (state.hasCrate(spot) ? barrier_ : floor_).push_back(spot);
  };
  const auto isNew = [&](Spot spot) { return (spot != Spot::Wall) & !inCorral(spot); };
  include(seed);
  std::size_t floors = 0;
  std::size_t barriers = 0;
  while (floors < floor_.size() || (extent == Extent::Adjoining && barriers < barrier_.size())) {
    const bool isFloor = floors < floor_.size();
    const Spot spot = isFloor ? floor_[floors++] : barrier_[barriers++];
    for (const Direction way :
         maze_.waysTo(spot, isNew) - (isFloor ? Ways() : state.sidesReached(spot))) {
      // On triangles, two directions lead to each neighbour.
      if (!inCorral(maze_.next(spot, way))) include(maze_.next(spot, way));
    }
    if (barrier_.size() > kParameters.mostCratesInBarrier) break;
  }
  state.meter().charge(kParameters.cost.corral.of(floor_.size()));
  return barrier_.size() <= kParameters.mostCratesInBarrier;
}

std::span<const Spot> CorralDetector::deadlockedCorral(const SearchState& state, Spot moved,
                                                       std::size_t positionLimit) {
  if (state.reachesAllBut(state.crates().size())) return {};
  const std::uint64_t firstStamp = stamp_ + 1;
  std::size_t largestBarrier = 0;
  for (const Direction direction : maze_.directions()) {
    const Spot side = maze_.next(moved, direction);
    if (!state.isFree(side) || state.reaches(side) || stamps_[side] >= firstStamp) continue;
    if (!gather(state, side, Extent::OneRoom)) {
      largestBarrier = SIZE_MAX;
      continue;
    }
    largestBarrier = std::max(largestBarrier, barrier_.size());
    if (isClosed(state, positionLimit)) return barrier_;
  }
  if (largestBarrier != SIZE_MAX && gather(state, moved, Extent::Adjoining) && !floor_.empty() &&
      barrier_.size() > largestBarrier && isClosed(state, positionLimit))
    return barrier_;
  return {};
}

bool CorralDetector::isClosed(const SearchState& state, std::size_t positionLimit) {
  for (const CrateIndex member : members_) trial_.move(member, Spot::Wall);
  members_.clear();
  for (const Spot spot : barrier_) trial_.move(members_.emplace_back(state.crateAt(spot)), spot);
  std::ranges::sort(members_, {}, [&](CrateIndex member) { return trial_.crates()[member]; });
  const Spot pusher = state.normalisedPusher();
  trial_.findReachable(pusher);
  // The verdict also depends on the floor, which tells when a crate has left the corral.
  std::uint64_t key = trial_.key();
  for (const Spot spot : floor_) key += zobristKey(Kind::None, spot);

  const auto known = verdicts_.find(key);
  if (known && (*known == kClosed || *known > positionLimit)) return *known == kClosed;
  if (verdicts_.size() > kMostVerdicts) verdicts_.clear();
  const KeyTable::Value verdict = tryToOpen(pusher, positionLimit);
  verdicts_.insert(key, verdict).first = verdict;
  return verdict == kClosed;
}

bool CorralDetector::isNearCorral(Spot spot) const {
  return inCorral(spot) || !maze_.waysTo(spot, [&](Spot next) { return inCorral(next); }).empty();
}

// Depth-first, with crates taken off as they get clear.
KeyTable::Value CorralDetector::tryToOpen(Spot pusher, std::size_t positionLimit) {
  tried_.clear();
  trialCrates_.clear();
  trials_.assign(1, {trialCrates_.addSome(trial_.crates(), members_), pusher});
  while (!trials_.empty()) {
    const Trial next = trials_.back();
    trials_.pop_back();
    const std::span<const Spot> spots = trialCrates_[next.crates];
    std::size_t count = 0;
    bool allPlaced = true;
    for (const CrateIndex member : members_) trial_.move(member, Spot::Wall);
    for (std::size_t i = 0; i < members_.size(); ++i) {
      const Spot spot = spots[i];
      trial_.move(members_[i], spot);
      count += spot != Spot::Wall;
      allPlaced = allPlaced && (spot == Spot::Wall || problem_.accepts(spot, trial_.kindAt(spot)));
    }
    if (allPlaced) return kOpen;
    trial_.findReachable(next.pusher);
    if (!tried_.insert(trial_.key(), 0).second) continue;
    if (trial_.reachesAllBut(count)) return kOpen;
    if (tried_.size() > positionLimit) return static_cast<KeyTable::Value>(tried_.size());
    addTrialsAfter();
  }
  return kClosed;
}

void CorralDetector::addTrialsAfter() {
  const SearchMode mode = problem_.mode();
  const std::size_t before = trials_.size();
  std::array<Ways, kParameters.mostCratesInBarrier> ways{};
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const Spot spot = trial_.crates()[members_[i]];
    ways[i] = trial_.waysToMove(mode, spot) & problem_.liveWays(maze_.kinds()[members_[i]], spot);
  }

  for (std::size_t i = 0; i < members_.size(); ++i) {
    const Spot from = trial_.crates()[members_[i]];
    for (const Direction direction : ways[i]) {
      const Spot to = maze_.next(from, direction);
      trial_.move(members_[i], to);
      if (!freezer_.loses(trial_, to)) {
        // Being rid of a crate is at least as good as any other move.
        const bool clear = !isNearCorral(to);
        if (clear) trials_.resize(before);
        if (clear) trial_.move(members_[i], Spot::Wall);
        trials_.push_back(
            {trialCrates_.addSome(trial_.crates(), members_), maze_.stance(mode, to, direction)});
        if (clear) return;
      }
      trial_.move(members_[i], from);
    }
  }
}

}  // namespace nudge::crates
