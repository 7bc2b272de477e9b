#pragma once

#include "play/session/session.h"
#include "puzzle/collection.h"

namespace nudge::test {

// A measure of how much Nudge's verdicts spoil a level of crates. For up to 30 actions the poker
// makes a random one-crate plan, and it restarts after ten or when it has none. It uses all that a
// session tells it: it avoids crosses, takes back what draws a warning, and presses Finish.
struct Poker {
  Session::Options options;
  // With this it judges for itself which moves to take back, where the session says nothing.
  bool seesPlainLosses = false;
  bool avoidsDeadCells = false;

  static Poker toldNothing() { return {{.warnings = Warnings::None, .offersFinish = false}}; }
  static Poker takingBackPlainLosses() { return {toldNothing().options, true}; }
  static Poker avoidingDeadCells() { return {toldNothing().options, false, true}; }
  static Poker toldEverything() {
    return {{.assistance = Assistance::ClearTheWay, .warnings = Warnings::All}};
  }

  bool wins(const Setup& setup, std::uint32_t seed) const;
};

}  // namespace nudge::test
