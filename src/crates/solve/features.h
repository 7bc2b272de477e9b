#pragma once

#include <cstdint>

#include "crates/state/parameters.h"

namespace nudge::crates {

// How far a position is from the end, in ways that do not depend on the pusher. Lower is better.
struct Features {
  int stepsToDo = 0;  // Of the packing plan. In unpacking, each crate to take off is one.
  int outOfPlan = 0;  // Crates that the plan is going to cut off from the targets.
  int doors = 0;      // Crates in narrow places, where they part one room from another.
  int onRoute = 0;    // Crates in the way of the one that could be packed most easily.
  int distance = 0;   // Pushes that are left, if no crate were in another's way.
  int onOrigins = 0;  // In unpacking, crates that stand where one was packed.
  int keysLeft = 0;

  int stepsLeft() const { return stepsToDo + keysLeft; }
};

// The feature space has four axes: steps left, crates out of plan, regions of free floor, and one
// of these. Strategies differ in which, as none is best on every level.
enum class FourthAxis : std::uint8_t { Doors, TotalDistance, Blockers, OnOrigins };

constexpr int valueOn(FourthAxis axis, const Features& features) {
  if (axis == FourthAxis::Doors) return features.doors;
  if (axis == FourthAxis::Blockers) return features.onRoute;
  if (axis == FourthAxis::OnOrigins) return features.onOrigins;
  return features.distance / kParameters.features.pushesInCell;
}

}  // namespace nudge::crates
