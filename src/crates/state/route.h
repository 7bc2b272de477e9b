#pragma once

#include "crates/state/search_problem.h"

namespace nudge::crates {

// How a route treats the crate on a spot: as a wall, as one to deliver, or as one to get past.
enum class CrateRole : std::uint8_t { NoCrate, Fixed, Wanted, InTheWay };

// The spots that a crate and the pusher would use for one delivery. Other crates on them are in the
// way.
struct Route {
  SpotMap<bool> spots;
  Spot firstStance = Spot::Wall;  // Wall if there is no route.
};

// The way from any Wanted crate to any target that has the fewest crates on it or on the spots that
// the pusher needs. It does not ask whether the pusher can get round.
Route easiestDelivery(const SearchProblem& problem, const SpotMap<CrateRole>& roles,
                      std::span<const Spot> targets);

// What is left to cross of the walk from the explored state's pusher to `to` that meets the fewest
// crates, and none that is Fixed. Empty if the pusher gets there already, or never can.
std::vector<Spot> easiestWalk(const SearchState& state, const SpotMap<CrateRole>& roles, Spot to);

}  // namespace nudge::crates
