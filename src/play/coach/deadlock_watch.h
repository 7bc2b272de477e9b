#pragma once

#include "play/session/session.h"
#include "puzzle/advisor.h"

namespace nudge {

// Looks at each new move on another thread, and with Warnings::All at the preview and at the
// targets of the selected piece too. It keeps to the warnings that the session had when the watch
// was made.
class DeadlockWatch {
 public:
  DeadlockWatch(const Session& session, Background& background)
      : session_(session), moves_(background), targets_(background), preview_(background) {}

  void followChange();
  void update();
  bool busy() const { return !moves_.key() || moves_.busy() || targets_.busy() || preview_.busy(); }
  Warnings warnings() const { return warnings_; }

  // Null unless the present position comes after a move that loses.
  const Deadlock* deadlock() const { return lost_ ? &*deadlock_ : nullptr; }
  const std::vector<Cell>& losingTargets() const { return losingTargets_; }
  bool previewLoses() const;

 private:
  void watchMoves();
  void watchSelection();
  void watchPreview();

  const Session& session_;
  Warnings warnings_ = session_.options().warnings;
  Latest<std::optional<Deadlock>> moves_;
  Moves checked_;  // Up to and including the one that loses, if one does.
  Moves checking_;
  Moves lookedAt_;  // The whole game, as it was when the latest search began.
  std::optional<Deadlock> deadlock_;
  bool lost_ = false;

  Latest<std::vector<Cell>, std::pair<Cell, OtherPieces>> targets_;
  std::size_t targetsChecked_ = 0;
  std::vector<Cell> losingTargets_;

  Latest<bool, Moves> preview_;
};

}  // namespace nudge
