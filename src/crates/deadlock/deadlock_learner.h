#pragma once

#include "crates/deadlock/pattern_search.h"
#include "crates/deadlock/pattern_store.h"
#include "search/transposition_table.h"

namespace nudge::crates {

// The deadlock tests for the searches of one thread and one direction. What it proves goes into the
// stores that all threads share, so what one search learns, all the rest avoid.
class DeadlockLearner {
 public:
  DeadlockLearner(const SearchProblem& problem, PatternStore& patterns,
                  TranspositionTable& positions);

  const SearchProblem& problem() const { return problem_; }
  // Without the shared stores.
  std::size_t bytes() const { return detector_.bytes() + patternSearch_.bytes(); }

  // Takes in the patterns that other threads have added.
  void catchUp();
  std::size_t patternsKnown() const { return patternsKnown_; }

  // Whether the explored state is lost by what has been proved already.
  bool isKnownLoss(const SearchState& state, Spot moved) const;
  // Whether the explored state is a known loss, or fails the tests of a DeadlockDetector.
  bool isLoss(const SearchState& state, Spot moved);
  // Whether the explored state has any known pattern from `firstPattern` on.
  bool matchesSince(const SearchState& state, std::size_t firstPattern) const;
  // Tries to prove the explored state lost, and keeps the pattern. Returns whether it is lost.
  bool learnPattern(const SearchState& state);

 private:
  const SearchProblem& problem_;
  PatternStore& patterns_;
  TranspositionTable& positions_;
  DeadlockDetector detector_;
  PatternSearch patternSearch_;
  SearchState alone_;
  std::size_t patternsKnown_ = 0;
  SpotMap<std::vector<const DeadlockPattern*>> patternsWith_;
};

}  // namespace nudge::crates
