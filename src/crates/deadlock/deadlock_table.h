#pragma once

#include "crates/deadlock/pattern_search.h"

namespace nudge::crates {

// The patterns that the searches of one thread have run into: sets of crates that lose whatever the
// others do. What one search learns, all the rest avoid.
class DeadlockTable {
 public:
  explicit DeadlockTable(const SearchProblem& problem);

  const SearchProblem& problem() const { return problem_; }
  // Shared as well, for the verdicts that it remembers.
  DeadlockDetector& detector() { return detector_; }
  std::size_t size() const { return patterns_.size(); }
  std::size_t bytes() const;

  // These want an explored state. The first two only look at known patterns.
  bool matchesAround(const SearchState& state, Spot crate) const;
  bool matchesSince(const SearchState& state, std::size_t firstPattern) const;
  bool learnPattern(const SearchState& state);

 private:
  struct DeadlockPattern {
    std::vector<std::pair<Spot, Kind>> crates;
    SpotMap<bool> pusherRegion;
  };

  static bool isIn(const DeadlockPattern& pattern, const SearchState& state);

  const SearchProblem& problem_;
  DeadlockDetector detector_;
  PatternSearch patternSearch_;
  SearchState alone_;
  std::vector<DeadlockPattern> patterns_;
  SpotMap<std::vector<std::uint32_t>> patternsWith_;
};

}  // namespace nudge::crates
