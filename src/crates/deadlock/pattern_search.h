#pragma once

#include "crates/deadlock/clearing_search.h"

namespace nudge::crates {

// Finds deadlock patterns, by failing to clear the board. That leaves few crates to try, so it sees
// much further than a DeadlockDetector.
class PatternSearch {
 public:
  using Crates = std::vector<Spot>;  // Spot::Wall for one that is off the board.

  PatternSearch(const SearchProblem& problem, DeadlockDetector& detector)
      : meter_(problem.meter()),
        clearing_(problem, detector, kParameters.corralPositions.forPatterns) {}

  // The crates, less all that the position is still lost without. Nothing if it finds no proof.
  std::optional<Crates> patternIn(std::span<const Spot> crates, Spot pusher);

  std::size_t bytes() const { return unproved_.bytes(); }

 private:
  enum class Outcome : std::uint8_t { Lost, Open, TooHard };

  Outcome search(Crates& crates, Spot pusher, std::uint64_t work);

  WorkMeter& meter_;
  ClearingSearch clearing_;
  KeyTable unproved_;
};

}  // namespace nudge::crates
