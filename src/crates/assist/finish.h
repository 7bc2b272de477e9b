#pragma once

#include "crates/assist/move_task.h"

namespace nudge::crates {

// Whether the player's last two hauls each brought a crate home, and at least three are left. Any
// sooner, an offer to finish would tell the player that they are on the right track.
bool hasBecomeRepetition(const Position& position, std::span<const Haul> lastHauls);

// Wins the level by taking each crate that is off its goal to one, by a single plan, in some order.
// Those plans use known moves if the options allow that, and never more. It gives up after a fixed
// amount of work, the same on any machine.
Answer planFinish(const Position& position, const PlanOptions& options, const Budget& budget,
                  Trace* trace);

}  // namespace nudge::crates
