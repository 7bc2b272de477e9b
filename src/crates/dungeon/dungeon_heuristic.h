#pragma once

#include "crates/assist/macro_search.h"

namespace nudge::crates {

// Leads a MacroSearch through a dungeon: to its keys, and its crates to their goals.
class DungeonHeuristic final : public Heuristic {
 public:
  explicit DungeonHeuristic(const Subproblem& subproblem);

  // While this is on, only the crates of one chamber are moved: the first that needs it. That can
  // miss solutions, but keeps the chambers' possibilities from multiplying.
  void keepToOneChamber(bool keep) { keepsToOneChamber_ = keep; }

  const SpotMap<Distance>& allowedSpotsFor(CrateIndex crate) const override;
  bool admits(const SearchState& state, const MacroMove& last) override {
    return !deadlocks_.loses(state, last);
  }
  int estimate(const SearchState& state) override;
  int costAt(CrateIndex crate, Spot spot) const override;

 private:
  void chooseChamber(const SearchState& state);

  SubproblemDeadlocks deadlocks_{subproblem()};
  SpotMap<Distance> nowhere_;
  // The floor between doors, numbered by its distance from the pusher's start.
  SpotMap<std::uint32_t> chambers_;
  std::uint32_t chamber_ = 0;
  bool keepsToOneChamber_ = false;
};

}  // namespace nudge::crates
