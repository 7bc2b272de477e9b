#pragma once

#include "ice/rules/actions.h"
#include "ice/rules/position.h"
#include "puzzle/reason.h"

// How a move is shown and told.
namespace nudge::ice {

// All that a legal move sets off, and how long each takes to show, in steps of a walk.
Events eventsOf(Position& position, Move move);
float durationOf(const Event& event);
// Empty for what is not worth a line.
std::string_view wordsFor(const Event& event);

struct Mishap {
  Reason reason;
  Cell where = Cell::None;
};

// What went wrong in a move that loses, as the player saw it happen.
Mishap mishapIn(const Position& before, Move move);

}  // namespace nudge::ice
