#pragma once

#include "crates/rules/position.h"
#include "puzzle/answer.h"

namespace nudge {
class Budget;
class Trace;
}  // namespace nudge

namespace nudge::crates {

struct Delivery {
  Cell crate;
  Cell target;
  Preference preference = Preference::FewestMoves;
};

// The cheapest way for the active pusher to take one crate to a cell without moving anything
// else. In reverse play it pulls.
Answer planPush(const Position& position, const Delivery& delivery, Budget& budget,
                Trace* trace = nullptr);

}  // namespace nudge::crates
