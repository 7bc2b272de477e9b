#pragma once

#include <functional>

#include "crates/state/search_problem.h"

namespace nudge::crates {

// The minimum matching lower bound. It gives each crate a target of its own, for the fewest pushes
// if no crate were in another's way. Unlike the distance to the nearest target, this knows that two
// crates cannot share one.
//
// It keeps its last matching, and only finds new targets for the crates that have moved since. A
// search mostly looks at positions that are near one another, so that is far less than the cubic
// time of starting afresh.
class MinCostMatching {
 public:
  // What a target costs a crate that cannot get there.
  static constexpr int kOutOfReach = 500;

  // What the pushes of one crate to its target cost. Only Plain gives a lower bound; the others
  // steer a search to solutions of different shapes.
  enum class Pricing : std::uint8_t {
    Plain,
    FewCrates,  // Moving a crate at all costs extra.
    LongRuns,   // Each push costs less than the one before, so one crate is taken all the way.
    ShortRuns,  // Each push costs more than the one before, so a row of crates moves up by one.
  };

  // Takes a search for each target, unless `distancesTo` gives the distances to it.
  explicit MinCostMatching(const SearchProblem& problem, Pricing pricing = Pricing::Plain,
                           const std::function<SpotMap<Distance>(Spot)>& distancesTo = {});

  // The pushes of the best matching. All crates have to be on the board.
  int evaluate(const SearchState& state);
  // No more than evaluate() would say if this crate of the evaluated state stood on `to`.
  int estimateAfter(CrateIndex crate, Spot to) const;
  // With these added to the prices of the targets, each crate of the evaluated state has its
  // cheapest.
  int surchargeOn(std::size_t target) const { return surcharges_[target]; }

 private:
  // Sixteen bits, so that the loops over the targets do eight at a time.
  using Price = std::int16_t;
  using Target = std::uint16_t;
  static constexpr CrateIndex kNobody = UINT16_MAX;

  // The targets of one kind, which is also the range of its crates.
  struct Range {
    Target begin;
    Target end;
  };

  const Price* pushesFrom(Spot spot) const { return &pushes_[indexOf(spot) * spots_.size()]; }
  Price lowestPriceFrom(Spot spot, Range range) const;
  void assign(CrateIndex crate);
  Target nearestUnsettled(Range range) const;

  WorkMeter& meter_;
  std::vector<Price> pushes_;  // For each spot, to each target.

  // By crate.
  std::vector<Range> ranges_;
  std::vector<Spot> spots_;
  std::vector<Target> targets_;

  // By target.
  std::vector<CrateIndex> owners_;
  std::vector<Price> surcharges_;  // Raised until no crate would rather have another's target.
  // While a crate is being assigned: what it costs to get the target, which crate would take it,
  // and what keeps it from being picked next.
  std::vector<Price> detours_;
  std::vector<CrateIndex> takers_;
  std::vector<Price> handicaps_;

  std::vector<CrateIndex> moved_;
  int total_ = 0;
};

}  // namespace nudge::crates
