#pragma once

#include "crates/state/search_problem.h"

namespace nudge::crates {

enum class Freeze : std::uint8_t { None, OnTargets, OffTargets };

// Finds freeze deadlocks: crates that hold one another in place for good.
class FreezeFinder {
 public:
  explicit FreezeFinder(const SearchProblem& problem)
      : problem_(problem), held_(problem.maze().size()) {}

  // The frozen ones among these crates and those that touch them.
  std::span<const Spot> frozenAround(const SearchState& state, std::span<const Spot> crates);

  // What the crate has frozen.
  Freeze freezeBy(const SearchState& state, Spot crate) {
    return hasRoom(state, state.kindAt(crate), crate) ? Freeze::None : freezeAround(state, crate);
  }
  bool loses(const SearchState& state, Spot crate) {
    return freezeBy(state, crate) == Freeze::OffTargets;
  }

  // Whether a crate on this spot could move on at once, which settles most cases.
  bool hasRoom(const SearchState& state, Kind kind, Spot spot) const {
    return !(state.waysWithRoom(problem_.mode(), spot) & problem_.liveWays(kind, spot)).empty();
  }

 private:
  Freeze freezeAround(const SearchState& state, Spot crate);

  const SearchProblem& problem_;
  SpotMap<bool> held_;
  std::vector<Spot> cluster_;
};

}  // namespace nudge::crates
