#include "crates/deadlock/pattern_search.h"

namespace nudge::crates {

std::optional<PatternSearch::Crates> PatternSearch::patternIn(std::span<const Spot> crates,
                                                              Spot pusher) {
  Crates pattern(crates.begin(), crates.end());
  const std::uint64_t start = meter_.reading();
  Outcome outcome = search(pattern, pusher, kParameters.patterns.workForProof);
  if (outcome == Outcome::TooHard) {
    // The crates that it did get rid of are probably not the trouble.
    for (std::size_t crate = 0; crate < pattern.size(); ++crate) {
      if (clearing_.furthest()[crate] == Spot::Wall) pattern[crate] = Spot::Wall;
    }
    outcome = search(pattern, pusher, kParameters.patterns.workForProof);
  }
  if (outcome != Outcome::Lost) return std::nullopt;

  const std::uint64_t proofWork = meter_.reading() - start;
  for (std::size_t crate = 0; crate < pattern.size(); ++crate) {
    if (pattern[crate] == Spot::Wall ||
        meter_.reading() - start > kParameters.patterns.workForShrinking)
      continue;
    Crates fewer = pattern;
    fewer[crate] = Spot::Wall;
    if (search(fewer, pusher, proofWork) == Outcome::Lost) pattern = std::move(fewer);
  }
  return pattern;
}

// Takes out of `crates` those that can leave at once.
PatternSearch::Outcome PatternSearch::search(Crates& crates, Spot pusher, std::uint64_t work) {
  using Status = ClearingSearch::Status;
  constexpr std::size_t kMostUnproved = 100'000;
  const std::uint64_t stopAt = meter_.reading() + work;
  clearing_.startFrom(crates, {&pusher, 1});
  clearing_.advance(stopAt);
  crates = clearing_.furthest();
  if (unproved_.size() > kMostUnproved) unproved_.clear();
  const std::uint64_t key = clearing_.keyOfFurthest();
  if (clearing_.status() == Status::Cleared || unproved_.find(key)) return Outcome::Open;

  while (clearing_.status() == Status::Searching && meter_.reading() <= stopAt)
    clearing_.advance(stopAt);
  if (clearing_.status() == Status::Stuck) return Outcome::Lost;
  unproved_.insert(key, 0);
  return clearing_.status() == Status::Cleared ? Outcome::Open : Outcome::TooHard;
}

}  // namespace nudge::crates
