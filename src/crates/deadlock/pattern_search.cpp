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

std::size_t PatternSearch::removeDeliverableCrates(Spot pusher) {
  state_.findReachable(pusher);
  return problem_.removeDeliverable(
      state_, generator_, [this](Kind kind) -> auto& { return problem_.liveWays(kind); },
      [this] { return problem_.meter().reading() <= stopAt_; });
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
