#pragma once

#include "crates/assist/macro_search.h"

namespace nudge::crates {

// Heads for the end of a task, by counting misplaced crates and those that are in the way.
// Subclasses say whether the bystanders have to be put back.
class TaskHeuristic : public Heuristic {
 public:
  using Heuristic::Heuristic;

  int estimate(const SearchState& state) final;
  int costAt(CrateIndex crate, Spot spot) const final;

  // Whether a crate that has to be placed never can be.
  bool isHopeless() const;
  bool isDone(const SearchState& state) const;

 protected:
  virtual bool mustBePlaced(CrateIndex crate) const = 0;

 private:
  bool canFinish(const SearchState& state) const;
  void findRoute(const SearchState& state);

  SpotMap<bool> route_;
};

}  // namespace nudge::crates
