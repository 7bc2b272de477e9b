#pragma once

#include "play/coach/dead_cells.h"
#include "play/coach/deadlock_watch.h"
#include "play/coach/hinter.h"
#include "ui/play/card.h"
#include "ui/play/pointing_marks.h"

namespace nudge::ui {

// Warnings, hints and the win for one level: the card under the board, and its marks on it.
class Coach {
 public:
  // `playOn` plays what has been put on the timeline.
  Coach(Shell& shell, Session& session, Shell::Action playOn);
  ~Coach();

  void update(Gui& gui);
  bool busy() const;

  bool canHint() const;
  void hint();
  bool hasHint() const { return hinter_.isOnRung(); }
  Hinter::Step hintStep() const { return hinter_.step(); }
  // None until the player has asked which.
  Cell hintedPiece() const;
  void playRest();
  // What has lost the level, if that is to be said where it happened.
  std::optional<Notice> mishap() const;
  bool canGoBack() const { return warning() != nullptr; }
  void goBack();
  bool canShorten() const;
  void shorten();
  // Stops a search, or puts a hint away.
  void dismiss();
  bool canDismiss() const { return hinter_.step() != Hinter::Step::None; }

  // `wayOn` is given once the level is won.
  std::optional<Card> card(const std::optional<Reply>& wayOn, const Projection& view);
  void drawUnderPieces(const Scene& scene, const PuzzleView& view) const;
  void drawOverPieces(const Scene& scene) const;
  Losses losses() const;

 private:
  const Deadlock* warning() const;
  void tryToProveWin();
  bool offersShorten() const;
  Card winCard(const Reply& wayOn);

  Shell& shell_;
  Session& session_;
  Shell::Action playOn_;
  std::optional<DeadlockWatch> watch_;
  std::optional<DeadCells> deadCells_;
  Hinter hinter_;
  // As it is kept: a win in reverse has other moves than its solution.
  std::optional<WrittenSolution> win_;
  std::optional<std::uint64_t> winRevision_;
  std::unique_ptr<Job<std::optional<WrittenSolution>>> proving_;
  std::optional<std::uint64_t> provedRevision_;
  std::chrono::steady_clock::time_point idleAt_;
  float secondsWorking_ = 0;
  bool warned_ = false;
  bool hadJustLearned_ = false;
  std::string lastTitle_;
};

}  // namespace nudge::ui
