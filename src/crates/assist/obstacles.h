#pragma once

#include "crates/assist/move_task.h"
#include "search/trace.h"

// What stops a walk or one crate's run. Nothing here asks whether moving other crates would help.
namespace nudge::crates {

// A set of crates that, if taken away, lets the task be done, and from which none can be left out.
// Empty if the walls stop the task anyway.
std::vector<Cell> cratesInTheWay(const Position& position, const MoveTask& task, Budget& budget);

// How far it could get, and what stops it there.
Trace::Cause causeOfFailure(const Position& position, const MoveTask& task,
                            const std::vector<Cell>& cratesInTheWay);

}  // namespace nudge::crates
