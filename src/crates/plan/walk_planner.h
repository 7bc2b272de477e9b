#pragma once

#include "crates/rules/position.h"
#include "puzzle/answer.h"

namespace nudge {
class Budget;
class Trace;
}  // namespace nudge

namespace nudge::crates {

// The active pusher's shortest walk to `target`, and among those the one with the fewest turns.
Answer planWalk(const Position& position, Cell target, Budget& budget, Trace* trace = nullptr);

// Why nothing can be sent to `target`, if it is a wall or taken.
std::optional<Why> objectionToTarget(const Position& position, Cell target);

}  // namespace nudge::crates
