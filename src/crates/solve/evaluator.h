#pragma once

#include "crates/state/search_tree.h"

namespace nudge::crates {

// How far a position is from the end, in ways that do not depend on the pusher. Lower is better.
struct Features {
  int outOfPlan = 0;  // Crates that the packing is going to cut off.
  int cutOff = 0;     // Those that it has cut off already.
  int unpacked = 0;   // Steps of the packing still to do.
  int doors = 0;  // Crates in narrow places, or whatever else an evaluator sets its cells apart by.
  int hotspots = 0;  // Crates that are in the way of others.
  int distance = 0;
  int onRoute = 0;  // Crates in the way of the one that could be packed most easily.
};

// The features of a feature-space search.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // For an evaluator that also cares how a position came about. The other calls are then about it.
  virtual void recall(const SearchTree& /*tree*/, SearchTree::Index /*node*/) {}

  // Returns the features of the state, which after() then compares with.
  virtual Features evaluate(const SearchState& state) = 0;
  virtual Features evaluateAfter(const SearchState& state, CrateIndex crate, Spot to) = 0;

  // Whether a crate that lands here leaves the board.
  virtual bool isSink(Kind /*kind*/, Spot /*spot*/) const { return false; }
};

}  // namespace nudge::crates
