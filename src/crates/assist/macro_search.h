#pragma once

#include "crates/assist/runs.h"
#include "crates/assist/subproblem.h"
#include "crates/state/search_tree.h"
#include "search/budget.h"

namespace nudge::crates {

// Steers a MacroSearch. Estimates are in pushes, roughly.
class Heuristic {
 public:
  explicit Heuristic(const Subproblem& subproblem) : subproblem_(subproblem) {}
  virtual ~Heuristic() = default;

  // The crate keeps off the spots that are kTooFar.
  virtual const SpotMap<Distance>& allowedSpotsFor(CrateIndex crate) const {
    return subproblem_.distancesFor(crate);
  }
  // Whether the search may go on from this state, which is explored, as is that of estimate().
  virtual bool admits(const SearchState& state, const MacroMove& last) = 0;
  // The cost of each crate where it stands, and whatever else is left to do.
  virtual int estimate(const SearchState& state);
  // What the crate would add to the last estimate if it stood on this spot.
  virtual int costAt(CrateIndex crate, Spot spot) const = 0;

 protected:
  const Subproblem& subproblem() const { return subproblem_; }

 private:
  const Subproblem& subproblem_;
};

// Best-first search over macro moves. Each has a price, so the plans that it finds first have few
// of them, and those are the plans that a player can follow.
class MacroSearch {
 public:
  MacroSearch(const Subproblem& subproblem, Heuristic& heuristic);

  // Goes to a new position, starting with the subproblem's own. False once it has run out of those
  // or of budget.
  bool advance(Budget& budget);
  // Whether it ran out of positions without ever having left any out.
  bool triedEverything() const { return queue_.empty() && complete_; }

  const SearchState& state() const { return state_; }  // Explored.
  // A run for each macro move that leads to the present position.
  std::vector<Run> runs() const;
  // Makes the search slow to go on from the present position.
  void putOff(int cost) { costs_.back() += cost; }

 private:
  struct Waiting {
    int priority;
    int cost;
    SearchTree::Index parent;
    MacroMove macro;
  };

  // A total order, so that no library's way of breaking ties shows.
  static bool comesLater(const Waiting& a, const Waiting& b) {
    return std::tie(b.priority, a.parent, b.macro.crate, b.macro.to, b.macro.pusher) <
           std::tie(a.priority, b.parent, a.macro.crate, a.macro.to, a.macro.pusher);
  }

  bool expand(Budget& budget);
  void dropWorseHalf();

  const Subproblem& subproblem_;
  Heuristic& heuristic_;
  SearchState state_;
  MacroMoveGenerator generator_;
  SearchTree tree_;
  std::vector<int> costs_;
  std::vector<Waiting> queue_;
  bool complete_ = true;
};

}  // namespace nudge::crates
