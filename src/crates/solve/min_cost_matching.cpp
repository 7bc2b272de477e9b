#include "crates/solve/min_cost_matching.h"

#include <algorithm>

namespace nudge::crates {

MinCostMatching::MinCostMatching(const SearchProblem& problem) : meter_(problem.meter()) {
  const Maze& maze = problem.maze();
  const SearchState empty = problem.emptyState();
  MacroMoveGenerator generator(maze);
  for (const Spot spot : problem.targets()) {
    Target& target = targets_.emplace_back();
    target.kind = maze.kinds()[targets_.size() - 1];
    target.distances = generator.distancesTo(empty, problem.mode(), {&spot, 1});
  }
}

int MinCostMatching::evaluate(const SearchState& state) {
  for (Target& target : targets_) {
    target.owner.reset();
    target.surcharge = 0;
  }
  for (std::size_t crate = 0; crate < targets_.size(); ++crate)
    add(state, static_cast<CrateIndex>(crate));

  offers_ = SpotMap<Offer>(state.maze().size());
  pushes_ = 0;
  for (const Target& target : targets_) {
    const Spot spot = state.crates()[*target.owner];
    pushes_ += target.pushesFor(state.kindAt(spot), spot);
  }
  return pushes_;
}

// The Hungarian method: Dijkstra finds the cheapest chain of owners who each give up their target
// for the next, and which ends at a free one.
void MinCostMatching::add(const SearchState& state, CrateIndex crate) {
  const std::vector<Kind>& kinds = state.maze().kinds();
  for (Target& target : targets_) {
    target.detour = target.priceFor(kinds[crate], state.crates()[crate]);
    target.previous = nullptr;
    target.settled = false;
  }
  Target* last = &nearestUnsettled();
  for (; last->owner; last = &nearestUnsettled()) {
    last->settled = true;
    const Kind kind = kinds[*last->owner];
    const Spot spot = state.crates()[*last->owner];
    const int soFar = last->detour - last->priceFor(kind, spot);
    for (Target& target : targets_) {
      const int detour = soFar + target.priceFor(kind, spot);
      if (detour >= target.detour) continue;
      target.detour = detour;
      target.previous = last;
    }
  }
  for (Target& target : targets_) {
    if (target.settled) target.surcharge += last->detour - target.detour;
  }
  for (; last->previous != nullptr; last = last->previous) last->owner = last->previous->owner;
  last->owner = crate;
}

// A free target wins a tie, since it ends the chain.
MinCostMatching::Target& MinCostMatching::nearestUnsettled() {
  meter_.charge(kParameters.cost.minCostStep.of(targets_.size()));
  return *std::ranges::min_element(targets_, {}, [](const Target& target) {
    return target.settled ? INT32_MAX : 2 * target.detour + (target.owner ? 1 : 0);
  });
}

int MinCostMatching::lowestPriceFor(Kind kind, Spot spot) {
  Offer& offer = offers_[spot];
  if (offer.kind == kind) return offer.price;
  offer = {kind, INT32_MAX};
  for (const Target& target : targets_)
    offer.price = std::min(offer.price, target.priceFor(kind, spot));
  meter_.charge(kParameters.cost.minCostEstimate.of(targets_.size()));
  return offer.price;
}

int MinCostMatching::estimateAfter(const SearchState& state, CrateIndex crate, Spot to) {
  const Kind kind = state.maze().kinds()[crate];
  const int saved = lowestPriceFor(kind, state.crates()[crate]) - lowestPriceFor(kind, to);
  return std::max(0, pushes_ - saved);
}

}  // namespace nudge::crates
