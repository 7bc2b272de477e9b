#pragma once

#include "crates/assist/move_task.h"

namespace nudge::crates {

// Wins the level by taking each crate that is off its goal to one, by a single one-crate plan, in
// some order. It gives up after a fixed amount of work, the same on any machine.
Answer planFinish(const Position& position, Preference preference, const Budget& budget,
                  Trace* trace);

}  // namespace nudge::crates
