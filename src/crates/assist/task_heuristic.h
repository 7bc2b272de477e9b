#pragma once

#include "crates/assist/macro_search.h"

namespace nudge::crates {

// Heads for the end of a task, by counting misplaced crates and those that are in the way.
// Subclasses say whether the bystanders have to be put back.
class TaskHeuristic : public Heuristic {
 public:
  explicit TaskHeuristic(const Subproblem& subproblem) : subproblem_(subproblem) {}

  int estimate(const SearchState& state) final;
  int change(CrateIndex crate, Spot from, Spot to) const final;

  // Whether a crate that has to be placed never can be.
  bool isHopeless() const;
  bool isDone(const SearchState& state) const;

 protected:
  const Subproblem& subproblem() const { return subproblem_; }
  virtual bool mustBePlaced(CrateIndex crate) const = 0;

 private:
  int costAt(CrateIndex crate, Spot spot) const;
  bool canFinish(const SearchState& state) const;
  void findRoute(const SearchState& state);

  const Subproblem& subproblem_;
  SpotMap<bool> route_;
};

}  // namespace nudge::crates
