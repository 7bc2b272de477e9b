#pragma once

#include "crates/assist/move_task.h"
#include "search/trace.h"

// What stops a walk or one crate's run. Nothing here asks whether moving other crates would help.
namespace nudge::crates {

// How far the pusher or the crate could get, and what stops it there.
Trace::Cause causeOfFailure(const Position& position, const MoveTask& task,
                            const std::vector<Cell>& cratesInTheWay);

}  // namespace nudge::crates
