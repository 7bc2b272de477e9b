#include "crates/deadlock/pattern_search.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr std::size_t kMostUnproved = 100'000;

}  // namespace

PatternSearch::PatternSearch(const SearchProblem& problem, DeadlockDetector& detector)
    : problem_(problem),
      state_(problem.emptyState()),
      generator_(problem.maze()),
      lister_(problem),
      detector_(detector) {}

std::optional<PatternSearch::Crates> PatternSearch::patternIn(std::span<const Spot> crates,
                                                              Spot pusher) {
  Crates pattern(crates.begin(), crates.end());
  const std::uint64_t start = problem_.meter().reading();
  Outcome outcome = search(pattern, pusher, kParameters.patterns.workForProof);
  if (outcome == Outcome::TooHard) {
    // The crates that it did get rid of are probably not the trouble.
    for (std::size_t crate = 0; crate < pattern.size(); ++crate) {
      if (fewest_[crate] == Spot::Wall) pattern[crate] = Spot::Wall;
    }
    outcome = search(pattern, pusher, kParameters.patterns.workForProof);
  }
  if (outcome != Outcome::Lost) return std::nullopt;

  const std::uint64_t proofWork = problem_.meter().reading() - start;
  for (std::size_t crate = 0; crate < pattern.size(); ++crate) {
    if (pattern[crate] == Spot::Wall ||
        problem_.meter().reading() - start > kParameters.patterns.workForShrinking)
      continue;
    Crates fewer = pattern;
    fewer[crate] = Spot::Wall;
    if (search(fewer, pusher, proofWork) == Outcome::Lost) pattern = std::move(fewer);
  }
  return pattern;
}

// Best first. Takes out of `crates` those that can leave at once.
PatternSearch::Outcome PatternSearch::search(Crates& crates, Spot pusher, std::uint64_t work) {
  stopAt_ = problem_.meter().reading() + work;
  state_.load(crates);
  std::size_t least = removeDeliverableCrates(pusher);
  fewest_ = crates = state_.crates();
  if (unproved_.size() > kMostUnproved) unproved_.clear();
  const std::uint64_t key = state_.key();
  if (least == 0 || unproved_.find(key)) return Outcome::Open;

  seen_.clear();
  pool_.clear();
  heap_.clear();
  addPositionsAfter(least);
  while (!heap_.empty()) {
    std::pop_heap(heap_.begin(), heap_.end());
    const Waiting next = heap_.back();
    heap_.pop_back();
    state_.load(pool_[next.crates]);
    const std::size_t misplaced = removeDeliverableCrates(next.pusher);
    if (misplaced < least) {
      least = misplaced;
      fewest_ = state_.crates();
    }
    if (misplaced == 0 || problem_.meter().reading() > stopAt_) {
      unproved_.insert(key, 0);
      return misplaced == 0 ? Outcome::Open : Outcome::TooHard;
    }
    if (seen_.insert(~state_.key(), 0).second) addPositionsAfter(misplaced);
  }
  return Outcome::Lost;
}

bool PatternSearch::canLeave(CrateIndex crate) {
  const Spot spot = state_.crates()[crate];
  const Kind kind = problem_.maze().kinds()[crate];
  const Ways ways = state_.waysToMove(problem_.mode(), spot) & problem_.liveWays(kind, spot);
  if (ways.empty()) return false;
  return std::ranges::any_of(
      generator_.destinations(state_, problem_.mode(), crate, ways, problem_.distances(kind)),
      [&](const MacroMoveGenerator::Destination& destination) {
        return problem_.accepts(destination.spot, kind);
      });
}

// Leaves the state explored, and returns how many crates are still off their targets.
std::size_t PatternSearch::removeDeliverableCrates(Spot pusher) {
  const std::size_t count = state_.crates().size();
  state_.findReachable(pusher);
  for (std::size_t index = 0, stayed = 0; stayed < count && problem_.meter().reading() <= stopAt_;
       ++stayed) {
    const auto crate = static_cast<CrateIndex>(index++ % count);
    if (!canLeave(crate)) continue;
    state_.move(crate, Spot::Wall);
    state_.findReachable(pusher);
    stayed = 0;
  }
  return std::ranges::count_if(state_.crates(), [&](Spot spot) {
    return spot != Spot::Wall && !problem_.accepts(spot, state_.kindAt(spot));
  });
}

void PatternSearch::addPositionsAfter(std::size_t misplaced) {
  for (const MacroMove& push : lister_.pushes(state_)) {
    const auto [crate, to, pusher] = push;
    const Spot from = state_.crates()[crate];
    state_.move(crate, to);
    if (!detector_.losesAtOnce(state_, to)) {
      state_.findReachable(pusher);
      if (seen_.insert(state_.key(), 0).second &&
          !detector_.afterMoving(state_, to, kParameters.corralPositions.forPatterns)) {
        heap_.push_back({misplaced, pool_.add(state_.crates()), pusher});
        std::push_heap(heap_.begin(), heap_.end());
      }
    }
    state_.move(crate, from);
  }
}

}  // namespace nudge::crates
