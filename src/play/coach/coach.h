#pragma once

#include "play/coach/deadlock_watch.h"
#include "play/coach/hinter.h"

namespace nudge {

// What Nudge has found to lose, of all that the player points at. Empty without Warnings::All.
struct Losses {
  std::span<const Cell> targets;
  bool preview = false;
};

// All that Nudge works out about the position of a session: hints, warnings, dead cells, and
// whether Finish can be offered.
class Coach {
 public:
  // `storedGames` are solutions for hints to follow, as they read in the session's mode.
  Coach(Session& session, Background& background, std::vector<std::string> storedGames,
        const HintLimits& limits);

  // Call after each change to the timeline. All that was said of the old position goes.
  void followChange();
  // Starts and collects searches.
  void update(bool findsDeadCells = false);
  bool busy() const;

  Hinter& hinter() { return hinter_; }
  const Hinter& hinter() const { return hinter_; }
  // Null until the picture has caught up with a move that loses.
  const Deadlock* warning() const { return isWarning_ ? watch_->deadlock() : nullptr; }
  Losses losses() const;
  std::span<const Cell> deadCells() const;
  // The last answer stands while the next is looked for, so that walking does not make it flicker.
  bool canFinish() const { return finishesAt_ == stage(); }

 private:
  // All that matters to Finish, which is not where the mover stands.
  using Stage = std::pair<std::uint32_t, Assistance>;
  Stage stage() const;
  void lookForFinish();

  Session& session_;
  Hinter hinter_;
  std::optional<DeadlockWatch> watch_;
  bool isWarning_ = false;
  Latest<std::vector<Cell>, bool> deadCells_;
  Latest<bool, std::pair<Assistance, bool>> finishes_;
  std::optional<Stage> finishesAt_;
};

}  // namespace nudge
