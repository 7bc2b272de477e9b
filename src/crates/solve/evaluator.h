#pragma once

#include "crates/solve/features.h"
#include "crates/state/search_tree.h"

namespace nudge::crates {

// Works out the features of positions for a FeatureSearch.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // Says which node the next calls are about, for an evaluator that cares how it was reached.
  virtual void recall(const SearchTree& /*tree*/, SearchTree::Index /*node*/) {}
  virtual Features evaluate(const SearchState& state) = 0;
  // The features if one crate of the last evaluated state stood on `to` instead, which is Wall for
  // a sink. It is much quicker than moving the crate and evaluating again.
  virtual Features evaluateAfter(const SearchState& state, CrateIndex crate, Spot to) = 0;
  // For a crate of the last evaluated state.
  virtual bool isNearRoute(Spot /*crate*/) const { return true; }
  // Whether a crate may stay on the spot, in a position with those features.
  virtual bool isPlanned(Kind /*kind*/, Spot /*spot*/, const Features& /*features*/) const {
    return true;
  }
  // Whether the move ends on a sink, by which the crate leaves the board.
  virtual bool sinks(const MacroMove& /*macro*/) const { return false; }
};

}  // namespace nudge::crates
