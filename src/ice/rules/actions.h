#pragma once

#include "ice/rules/events.h"
#include "ice/rules/level.h"
#include "puzzle/reason.h"

namespace nudge::ice {

struct Outcome {
  Why refusal = Why::None;
  EventKinds happened = EventKinds::None;

  bool accepted() const { return refusal == Why::None; }
};

// Carries the action out, as far as this one level goes: see play() for the way to another.
// After a refusal the state is of no use. A slide that changes nothing is
// not refused here: a search finds that out anyway.
Outcome attempt(const Level& level, State& state, Action action, Events* events = nullptr);

// Carries the action out by the whole of the rules, or leaves the state as it was and refuses.
Outcome perform(const Level& level, State& state, Action action);

// Whether the action is sure to be refused or to change nothing. It saves a search the attempt.
inline bool isPlainlyIdle(const Level& level, const State& state, Action action) {
  if (action.kind != Action::Kind::Slide) return false;
  const Critter& critter = state.critters()[action.index];
  return critter.gone || critter.hue == Hue::Gray ||
         (level[critter.at].dusty && critter.held != Item::Rocket);
}

// All that is open now, other than slides.
std::vector<Action> offersIn(const Level& level, const State& state);

}  // namespace nudge::ice
