#pragma once

#include "crates/state/search_problem.h"

namespace nudge::crates {

// Finds freeze deadlocks: crates that hold one another in place for good.
class FreezeFinder {
 public:
  explicit FreezeFinder(const SearchProblem& problem)
      : problem_(problem), held_(problem.maze().size()) {}

  // The frozen ones among these crates and those that touch them.
  std::span<const Spot> frozenAround(const SearchState& state, std::span<const Spot> crates);

  // Whether the crate has frozen anything away from its goal.
  bool loses(const SearchState& state, Spot crate);

 private:
  template <class Blocks>
  bool canMove(const SearchState& state, Spot crate, Blocks blocks) const;

  const SearchProblem& problem_;
  SpotMap<bool> held_;
  std::vector<Spot> cluster_;
};

}  // namespace nudge::crates
