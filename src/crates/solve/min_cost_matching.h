#pragma once

#include "crates/state/search_problem.h"

namespace nudge::crates {

// The minimum matching lower bound. It gives each crate a target of its own, for the fewest pushes
// if no crate were in another's way. Unlike the distance to the nearest target, this knows that two
// crates cannot share one.
class MinCostMatching {
 public:
  // What a target costs a crate that cannot get there.
  static constexpr int kOutOfReach = 500;

  // Takes a search for each target.
  explicit MinCostMatching(const SearchProblem& problem);

  // The pushes of the best matching, in time cubic in the crates, all of which are on the board.
  int evaluate(const SearchState& state);
  // No more than evaluate() would say if this crate of the evaluated state stood on `to`.
  int estimateAfter(const SearchState& state, CrateIndex crate, Spot to);

 private:
  struct Target {
    Kind kind;
    SpotMap<Distance> distances;
    std::optional<CrateIndex> owner;
    int surcharge = 0;  // Raised until no crate would rather have another's target.

    // While a crate is being added:
    int detour = 0;
    Target* previous = nullptr;  // Its owner would move on to this one.
    bool settled = false;

    int pushesFor(Kind crate, Spot spot) const {
      return crate == kind ? std::min<int>(distances[spot], kOutOfReach) : kOutOfReach;
    }
    int priceFor(Kind crate, Spot spot) const { return pushesFor(crate, spot) + surcharge; }
  };
  struct Offer {
    Kind kind = Kind::None;
    int price = 0;
  };

  void add(const SearchState& state, CrateIndex crate);
  Target& nearestUnsettled();
  int lowestPriceFor(Kind kind, Spot spot);

  WorkMeter& meter_;
  std::vector<Target> targets_;
  SpotMap<Offer> offers_;  // The last answer of lowestPriceFor() on each spot.
  int pushes_ = 0;
};

}  // namespace nudge::crates
