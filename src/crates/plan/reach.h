#pragma once

#include <vector>

#include "crates/plan/one_crate_view.h"

namespace nudge::crates {

// Every other cell to which planPush could take the crate, in time linear in the board's size.
std::vector<Cell> reachOf(const Position& position, Cell crate);

// A quick look backward from `target`: true if it lies in a small pocket that the crate cannot
// enter. False says nothing.
bool isShutOff(const OneCrateView& view, Cell target);

}  // namespace nudge::crates
