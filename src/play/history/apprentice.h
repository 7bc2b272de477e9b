#pragma once

#include <memory>

#include "play/history/history.h"

namespace nudge {

// Watches the player's plans, and keeps what Nudge may repeat of them. That outlasts the lines of
// the history that it was seen in.
class Apprentice {
 public:
  // For the plan that has just been added before the cursor, where `game` is.
  void watch(const History& history, const Game& game);
  // Takes stored moves in place of those that it has seen.
  void recall(KnownMoves stored);

  // What this gives never changes, so searches can take it to their own threads.
  std::shared_ptr<const KnownMoves> known() const;
  // Where manoeuvres were shown, each cell once, in the order in which they were learned.
  const std::vector<Cell>& places() const { return places_; }

 private:
  void watchForManoeuvres(const History::Plan& plan, const History& history, const Game& game);
  void learn(Manoeuvre manoeuvre);

  KnownMoves known_;
  std::vector<Cell> places_;
  // A single step onto another piece's place shows a relay only if the next does not go on.
  std::vector<Manoeuvre> unsettled_;
  Moment unsettledSince_;
  mutable std::shared_ptr<const KnownMoves> copy_;
};

}  // namespace nudge
