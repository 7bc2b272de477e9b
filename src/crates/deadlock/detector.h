#pragma once

#include "crates/deadlock/corrals.h"
#include "crates/deadlock/matching.h"

namespace nudge::crates {

// All the tests for a lost position, the cheapest first. None is ever wrong; all can miss.
class DeadlockDetector {
 public:
  enum class Cause : std::uint8_t {
    DeadCell,
    Frozen,
    TooFewGoals,
    // Corral and ShutIn depend on where the pusher is. Only reverse play is tested for ShutIn.
    Corral,
    ShutIn
  };

  struct Finding {
    Cause cause;
    std::span<const Spot> crates;  // Until the next call.
  };

  explicit DeadlockDetector(const SearchProblem& problem)
      : problem_(problem), freezer_(problem), matcher_(problem), corrals_(problem) {}

  // Looks around the crate that has just moved. The state has to be explored, unless skipsCorrals()
  // holds. `positionLimit` is for the CorralDetector.
  std::optional<Finding> afterMoving(
      const SearchState& state, Spot crate,
      std::size_t positionLimit = kParameters.corralPositions.forWarnings);
  // Only the tests for dead cells and frozen crates, which are cheap and need no explored state.
  bool losesAtOnce(const SearchState& state, Spot crate);
  bool hasTooFewGoals(const SearchState& state) { return !matcher_.unmatched(state).empty(); }
  // Whether the corral test is left out: with several pushers it does not hold, and on a very
  // large floor it is too slow.
  bool skipsCorrals() const;

  std::size_t bytes() const { return matcher_.bytes() + corrals_.bytes(); }

 private:
  const SearchProblem& problem_;
  FreezeFinder freezer_;
  BipartiteMatcher matcher_;
  CorralDetector corrals_;
};

}  // namespace nudge::crates
