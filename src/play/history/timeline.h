#pragma once

#include <memory>
#include <string>
#include <utility>

#include "play/history/apprentice.h"
#include "play/history/history.h"
#include "play/history/playback.h"

namespace nudge {

// Keeps a game, its history and its picture in step. The game changes at once; the picture follows.
class Timeline {
 public:
  explicit Timeline(std::unique_ptr<Game> start, LineNumber firstLine = LineNumber::First);

  const Game& start() const { return *start_; }
  const Game& game() const { return *game_; }
  const History& history() const { return history_; }
  const Playback& playback() const { return playback_; }
  std::string movesSoFar() const { return start_->notation().write(history_.played()); }
  std::unique_ptr<Game> gameAt(Moment moment) const;

  std::shared_ptr<const KnownMoves> knownMoves() const { return apprentice_.known(); }
  void setKnownMoves(KnownMoves stored) { apprentice_.recall(std::move(stored)); }
  const std::vector<Cell>& placesOfManoeuvres() const { return apprentice_.places(); }

  // Says once that the position or the lines have changed. It is for the timeline's owner, who
  // tells everyone else. noteSeen() and settleWin() do not count, as they change nothing in sight.
  bool takeChange() { return std::exchange(hasChanged_, false); }

  // The plan last played, undone or stepped through; null if the line has none.
  const History::Plan* planInFocus() const;

  void play(MoveSpan moves, Assistance assistance, std::shared_ptr<const PlanNote> note = {});
  // Adds a plan but stays before it, from where it can be stepped through or redone.
  void hold(MoveSpan moves, Assistance assistance, std::shared_ptr<const PlanNote> note = {});
  // Adds a longer game as several plans, and goes to its end without animation.
  // The assistance of plans beyond `assistances` is Unknown.
  void append(MoveSpan moves, std::span<const std::size_t> planLengths,
              std::span<const Assistance> assistances = {});
  // Adds a longer game, cut into the plans that a player would have made.
  void append(MoveSpan moves, Assistance assistance);
  // Goes to the end of a line with these moves from the start, which is added if need be.
  void load(MoveSpan moves);
  // For assistance that the player has been shown, whether or not they go on to use it.
  void noteSeen(Assistance assistance);
  // The most assistance that went into the moves from `begin` up to `end`. A hint that was seen
  // before `begin` was about other moves.
  Assistance assistanceBetween(std::size_t begin, std::size_t end) const;
  void restart();

  void undo();
  void redo();
  void stepBack();
  void stepForward();
  // `cursor` is in the present line. A glide is animated, and a jump is not.
  void glideTo(std::size_t cursor);
  void jumpTo(std::size_t cursor);
  // For a bookmark, to the same point of a line that can be played on.
  void goTo(Moment moment);

  // Adds a line with the moves that lead to `from`, and goes to its end.
  void beginLine(LineLabel label, Moment from);
  // At the cursor. A name that is taken gets a number.
  void addBookmark(const std::string& name);
  void relabel(LineLabel label);
  void settleWin(Moment win);
  // From the present line, it goes to the one that has most in common with it.
  void remove(LineNumber line);

  void animate(float seconds, float speed) { playback_.advance(seconds, speed); }

 private:
  void addPlan(MoveSpan moves, Assistance assistance, std::shared_ptr<const PlanNote> note);
  void moveCursor(std::size_t cursor);
  // Takes `game` from the cursor to `moment`.
  void walkTo(Moment moment, Game& game) const;

  std::unique_ptr<const Game> start_;
  std::unique_ptr<Game> game_;
  History history_;
  Playback playback_;
  Apprentice apprentice_;
  std::size_t moveInFocus_ = 0;
  // No hint was seen with the cursor beyond this. A line does not say where its hints were seen, so
  // going to one sets this to its end.
  std::size_t furthestHint_ = 0;
  bool hasChanged_ = false;
};

}  // namespace nudge
