#pragma once

#include "crates/assist/move_task.h"
#include "search/trace.h"

// What stops a walk or one crate's run. Nothing here asks whether moving other crates would help.
namespace nudge::crates {

// Crates without which it would work, none of them needlessly. None if the walls stop it anyway.
std::vector<Cell> cratesInTheWay(const Position& position, const MoveTask& task, Budget& budget);

// How far it could get, and what stops it there.
Trace::Cause causeOfFailure(const Position& position, const MoveTask& task,
                            const std::vector<Cell>& cratesInTheWay);

}  // namespace nudge::crates
