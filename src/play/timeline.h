#pragma once

#include <memory>
#include <string>

#include "play/history.h"
#include "play/playback.h"

namespace nudge {

// Keeps a game, its history and its picture in step. The game changes at once; the picture follows.
class Timeline {
 public:
  explicit Timeline(std::unique_ptr<Game> start);

  const Game& start() const { return *start_; }
  const Game& game() const { return *game_; }
  const History& history() const { return history_; }
  const Playback& playback() const { return playback_; }
  std::string movesSoFar() const { return start_->notation().write(history_.played()); }

  // They outlast the lines of the history that they were made in. What this gives never changes.
  std::shared_ptr<const KnownMoves> knownMoves() const;
  void setKnownMoves(KnownMoves known);

  // Grows with every change, so that others can tell when to look again.
  std::uint64_t revision() const { return revision_; }

  // The plan last played, undone or stepped through; null if the attempt has none.
  const History::Plan* planInFocus() const;

  void play(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note = {});
  // Adds a plan but stays before it, from where it can be stepped through or redone.
  void hold(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note = {});
  // Adds a longer game as several plans, and goes to its end without animation.
  // The help of plans beyond `helps` is Unknown.
  void append(MoveSpan moves, std::span<const std::size_t> planLengths,
              std::span<const Help> helps = {});
  // Adds a whole game as a new attempt after all the others, which stay.
  void addAttempt(MoveSpan moves);
  void noteHint();
  void restart();

  void undo();
  void redo();
  void stepBack();
  void stepForward();
  // Both take a cursor in the present attempt; only glideTo is animated.
  void glideTo(std::size_t cursor);
  void jumpTo(std::size_t cursor);
  void enterAttempt(std::size_t index, std::size_t cursor);

  void animate(float seconds, float speed) { playback_.advance(seconds, speed); }

 private:
  void addPlan(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note);
  void moveCursor(std::size_t cursor);

  std::unique_ptr<const Game> start_;
  std::unique_ptr<Game> game_;
  History history_;
  Playback playback_;
  KnownMoves known_;
  mutable std::shared_ptr<const KnownMoves> knownCopy_;  // For searches, on their own threads.
  std::size_t moveInFocus_ = 0;
  std::uint64_t revision_ = 0;
};

}  // namespace nudge
