#include "crates/deadlock/corrals.h"

#include <algorithm>
#include <bit>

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

void CorralDetector::beginGathering() {
  ++stamp_;
  floor_.clear();
  barrier_.clear();
}

void CorralDetector::include(const SearchState& state, Spot spot) {
  if (spot == Spot::Wall || inCorral(spot) || state.reaches(spot)) return;
  stamps_[spot] = stamp_;
  (state.isFree(spot) ? floor_ : barrier_).push_back(spot);
}

// One room is its floor and the crates beside that. Adjoining takes in all that touches those.
void CorralDetector::gather(const SearchState& state, Spot seed, Extent extent) {
  std::size_t floors = floor_.size();
  std::size_t barriers = barrier_.size();
  include(state, seed);
  while (floors < floor_.size() || (extent == Extent::Adjoining && barriers < barrier_.size())) {
    const Spot spot = floors < floor_.size() ? floor_[floors++] : barrier_[barriers++];
    for (const Direction direction : maze_.directions())
      include(state, maze_.next(spot, direction));
  }
  state.meter().charge(kParameters.cost.corral.of(floor_.size()));
}

std::span<const Spot> CorralDetector::deadlockedCorral(const SearchState& state, Spot moved,
                                                       std::size_t positionLimit) {
  if (state.reachesAllBut(state.crates().size())) return {};
  const std::uint64_t firstStamp = stamp_ + 1;
  std::size_t largestBarrier = 0;
  for (const Direction direction : maze_.directions()) {
    const Spot side = maze_.next(moved, direction);
    if (!state.isFree(side) || state.reaches(side) || stamps_[side] >= firstStamp) continue;
    beginGathering();
    gather(state, side, Extent::OneRoom);
    largestBarrier = std::max(largestBarrier, barrier_.size());
    if (isClosed(state, positionLimit)) return barrier_;
  }
  beginGathering();
  gather(state, moved, Extent::Adjoining);
  if (!floor_.empty() && barrier_.size() > largestBarrier && isClosed(state, positionLimit))
    return barrier_;
  return {};
}

bool CorralDetector::isClosed(const SearchState& state, std::size_t positionLimit) {
  if (barrier_.size() > kParameters.mostCratesInBarrier) return false;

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
  return inCorral(spot) || std::ranges::any_of(maze_.directions(), [&](Direction way) {
           return inCorral(maze_.next(spot, way));
         });
}

// Depth-first, with crates taken off as they get clear.
KeyTable::Value CorralDetector::tryToOpen(Spot pusher, std::size_t positionLimit) {
  tried_.clear();
  trialCrates_.clear();
  for (const CrateIndex member : members_) trialCrates_.push_back(trial_.crates()[member]);
  trials_.assign(1, {0, pusher});
  while (!trials_.empty()) {
    const Trial next = trials_.back();
    trials_.pop_back();
    std::size_t count = 0;
    bool allPlaced = true;
    for (const CrateIndex member : members_) trial_.move(member, Spot::Wall);
    for (std::size_t i = 0; i < members_.size(); ++i) {
      const Spot spot = trialCrates_[next.crates + i];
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
  std::array<unsigned, kParameters.mostCratesInBarrier> ways{};
  for (std::size_t i = 0; i < members_.size(); ++i)
    ways[i] = waysToMove(trial_, mode, trial_.crates()[members_[i]]);

  for (std::size_t i = 0; i < members_.size(); ++i) {
    const Spot from = trial_.crates()[members_[i]];
    for (unsigned left = ways[i]; left != 0; left &= left - 1) {
      const auto direction = static_cast<Direction>(std::countr_zero(left));
      const Spot to = maze_.next(from, direction);
      if (problem_.isDead(maze_.kinds()[members_[i]], to)) continue;
      trial_.move(members_[i], to);
      if (!freezer_.loses(trial_, to)) {
        // Being rid of a crate is at least as good as any other move.
        const bool clear = !isNearCorral(to);
        if (clear) trials_.resize(before);
        if (clear) trial_.move(members_[i], Spot::Wall);
        trials_.push_back({trialCrates_.size(), maze_.stance(mode, to, direction)});
        for (const CrateIndex member : members_) trialCrates_.push_back(trial_.crates()[member]);
        if (clear) return;
      }
      trial_.move(members_[i], from);
    }
  }
}

// Counts the pushes into a PI-corral, or gives nothing if it is none. Where a push starts or ends
// in a neighbouring corral, the two are taken as one.
std::optional<int> CorralDetector::pushesIntoCorral(const SearchState& state) {
  int pushes = 0;
  for (std::size_t i = 0; i < barrier_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    const Spot crate = barrier_[i];
    for (const Direction direction : maze_.directions()) {
      const Spot to = maze_.next(crate, direction);
      const Spot stance = maze_.stance(SearchMode::Push, crate, direction);
      const bool ruledOut = to == Spot::Wall || stance == Spot::Wall || inCorral(stance) ||
                            problem_.isDead(state.kindAt(crate), to) ||
                            (inCorral(to) && !state.isFree(to));
      if (ruledOut) continue;
      if (state.reaches(stance) && inCorral(to)) {
        ++pushes;
      } else if (!state.reaches(stance) || !state.reaches(to)) {
        gather(state, state.reaches(stance) ? to : stance, Extent::OneRoom);
        pushes += state.reaches(stance) && state.isFree(to);
      } else {
        return std::nullopt;
      }
    }
  }
  return pushes;
}

std::span<const Spot> CorralDetector::piCorralBarrier(const SearchState& state) {
  best_.clear();
  if (state.reachesAllBut(state.crates().size())) return {};
  const std::uint64_t firstStamp = stamp_ + 1;
  int fewest = INT32_MAX;
  for (const Spot seed : maze_.spots()) {
    if (!state.isFree(seed) || state.reaches(seed) || stamps_[seed] >= firstStamp) continue;
    beginGathering();
    gather(state, seed, Extent::OneRoom);
    const std::optional<int> pushes = pushesIntoCorral(state);
    if (!pushes || *pushes >= fewest) continue;
    const bool unfinished =
        (state.hasAllCrates() &&
         std::ranges::any_of(floor_, [&](Spot spot) { return problem_.isTarget(spot); })) ||
        std::ranges::any_of(barrier_,
                            [&](Spot spot) { return !problem_.accepts(spot, state.kindAt(spot)); });
    if (!unfinished) continue;
    fewest = *pushes;
    best_ = barrier_;
  }
  return best_;
}

Pushes pushesWorthTrying(const SearchState& state, SearchMode mode, CorralDetector& corrals) {
  std::span<const Spot> crates;
  if (mode == SearchMode::Push) crates = corrals.piCorralBarrier(state);
  if (crates.empty()) crates = state.crates();
  Pushes pushes;
  pushes.reserve(2 * crates.size());
  for (const Spot crate : crates) {
    for (unsigned ways = waysToMove(state, mode, crate); ways != 0; ways &= ways - 1)
      pushes.push_back({crate, static_cast<Direction>(std::countr_zero(ways))});
  }
  return pushes;
}

}  // namespace nudge::crates
