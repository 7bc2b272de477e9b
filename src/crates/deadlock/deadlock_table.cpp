#include "crates/deadlock/deadlock_table.h"

#include <algorithm>

namespace nudge::crates {

DeadlockTable::DeadlockTable(const SearchProblem& problem)
    : problem_(problem),
      detector_(problem),
      patternSearch_(problem, detector_),
      alone_(problem.emptyState()),
      patternsWith_(problem.maze().size()) {}

std::size_t DeadlockTable::bytes() const {
  constexpr std::size_t kBytesForCrates = 200;
  return detector_.bytes() + patternSearch_.bytes() +
         patterns_.size() * (problem_.maze().size() + kBytesForCrates);
}

bool DeadlockTable::isIn(const DeadlockPattern& pattern, const SearchState& state) {
  return std::ranges::all_of(pattern.crates,
                             [&](const auto& crate) {
                               return !state.isFree(crate.first) &&
                                      state.kindAt(crate.first) == crate.second;
                             }) &&
         pattern.pusherRegion[state.normalisedPusher()];
}

bool DeadlockTable::matchesAround(const SearchState& state, Spot crate) const {
  state.meter().charge(kParameters.cost.patternLookup.of(patternsWith_[crate].size()));
  return std::ranges::any_of(patternsWith_[crate],
                             [&](std::uint32_t index) { return isIn(patterns_[index], state); });
}

bool DeadlockTable::matchesSince(const SearchState& state, std::size_t firstPattern) const {
  state.meter().charge(kParameters.cost.patternLookup.of(patterns_.size() - firstPattern));
  return std::ranges::any_of(std::span(patterns_).subspan(firstPattern),
                             [&](const DeadlockPattern& pattern) { return isIn(pattern, state); });
}

bool DeadlockTable::learnPattern(const SearchState& state) {
  const auto crates = patternSearch_.patternIn(state.crates(), state.normalisedPusher());
  if (!crates || patterns_.size() >= kParameters.patterns.most) return crates.has_value();
  alone_.load(*crates);
  alone_.findReachable(state.normalisedPusher());
  DeadlockPattern pattern{{}, SpotMap<bool>(problem_.maze().size())};
  for (const Spot spot : problem_.maze().spots()) {
    pattern.pusherRegion[spot] = alone_.reaches(spot);
    if (alone_.isFree(spot)) continue;
    pattern.crates.emplace_back(spot, alone_.kindAt(spot));
    patternsWith_[spot].push_back(static_cast<std::uint32_t>(patterns_.size()));
  }
  patterns_.push_back(std::move(pattern));
  return true;
}

}  // namespace nudge::crates
