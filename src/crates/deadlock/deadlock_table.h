#pragma once

#include "crates/deadlock/pattern_search.h"

namespace nudge::crates {

// The deadlock patterns that the searches of one thread have found. A pattern is a few crates and a
// region for the pusher, with which a position is lost wherever the other crates are. What one
// search learns, all the rest avoid.
class DeadlockTable {
 public:
  explicit DeadlockTable(const SearchProblem& problem);

  const SearchProblem& problem() const { return problem_; }
  // The searches share this too, as it remembers the corrals that it has judged.
  DeadlockDetector& detector() { return detector_; }
  std::size_t size() const { return patterns_.size(); }
  std::size_t bytes() const;

  // The states have to be explored. Whether a known pattern that includes this crate is there.
  bool matchesAround(const SearchState& state, Spot crate) const;
  // The same for any pattern that was added once the table had this size.
  bool matchesSince(const SearchState& state, std::size_t firstPattern) const;
  // Tries to prove the state lost, and keeps the pattern. Returns whether it is lost.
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
