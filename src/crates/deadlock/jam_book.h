#pragma once

#include "crates/deadlock/jam_prover.h"

namespace nudge::crates {

// The jams that the searches of one thread have run into: sets of crates that lose whatever the
// others do. What one search learns, all the rest avoid.
class JamBook {
 public:
  explicit JamBook(const SearchProblem& problem);

  const SearchProblem& problem() const { return problem_; }
  // Shared as well, for the verdicts that it remembers.
  DeadlockDetector& detector() { return detector_; }
  std::size_t size() const { return jams_.size(); }
  std::size_t bytes() const;

  // These want an explored state. The first two only look at known jams.
  bool hasJamAround(const SearchState& state, Spot crate) const;
  bool hasJamSince(const SearchState& state, std::size_t firstJam) const;
  bool findNewJam(const SearchState& state);

 private:
  struct Jam {
    std::vector<std::pair<Spot, Kind>> crates;
    SpotMap<bool> pusherRegion;
  };

  static bool isIn(const Jam& jam, const SearchState& state);

  const SearchProblem& problem_;
  DeadlockDetector detector_;
  JamProver prover_;
  SearchState alone_;
  std::vector<Jam> jams_;
  SpotMap<std::vector<std::uint32_t>> jamsWith_;
};

}  // namespace nudge::crates
