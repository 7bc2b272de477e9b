#pragma once

#include "crates/assist/subproblem.h"

namespace nudge::crates {

// Makes a plan for the task as short as about a tenth of a second allows, or with known moves a
// frame, treating the other crates as it does already. That time is counted in work, so the result
// is the same on any machine.
void shortenPlan(const Position& position, const MoveTask& task, const Bystanders& bystanders,
                 Preference preference, Answer& plan, const Budget& budget);

}  // namespace nudge::crates
