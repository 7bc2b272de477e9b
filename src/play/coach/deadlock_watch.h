#pragma once

#include "play/session/session.h"
#include "puzzle/advisor.h"

namespace nudge {

template <class Result>
class Job;

// Looks at each new move on another thread, and with Warnings::All at the preview and at the
// targets of the selected piece too. It keeps to the warnings that the session had when the watch
// was made.
class DeadlockWatch {
 public:
  explicit DeadlockWatch(const Session& session);
  ~DeadlockWatch();

  // Call every frame.
  void update();
  bool busy() const;
  Warnings warnings() const { return warnings_; }

  // Null unless the present position comes after a move that loses.
  const Deadlock* deadlock() const;
  // The cursor before the player's action that made that move.
  std::size_t beforeTheLoss() const;
  const std::vector<Cell>& losingTargets() const { return losingTargets_; }
  bool previewLoses() const;

 private:
  void watchMoves();
  void watchSelection();
  void watchPreview();

  const Session& session_;
  Warnings warnings_;
  std::optional<std::uint64_t> revision_;
  Moves checked_;  // Up to and including the one that loses, if one does.
  Moves checking_;
  Moves lookedAt_;  // The whole game, as it was when the latest job began.
  std::optional<Deadlock> deadlock_;
  bool lost_ = false;
  std::unique_ptr<Job<std::optional<Deadlock>>> movesJob_;

  std::tuple<Cell, std::uint64_t, OtherPieces> selection_;
  std::size_t targetsChecked_ = 0;
  std::vector<Cell> losingTargets_;
  std::unique_ptr<Job<std::vector<Cell>>> targetsJob_;

  std::pair<Moves, std::uint64_t> preview_;  // With the timeline's revision.
  bool previewLoses_ = false;
  std::unique_ptr<Job<bool>> previewJob_;
};

}  // namespace nudge
