#pragma once

#include "play/advisor.h"
#include "play/session.h"

namespace nudge {

template <class Result>
class Job;

// Looks at each new move, and at the targets of the selected piece, on another thread.
class DeadlockWatch {
 public:
  explicit DeadlockWatch(const Session& session);
  ~DeadlockWatch();

  // Call every frame.
  void update();
  bool busy() const;

  // Null unless the present position comes after a move that loses.
  const Deadlock* deadlock() const;
  const std::vector<Cell>& losingTargets() const { return losingTargets_; }

 private:
  void watchMoves();
  void watchSelection();

  const Session& session_;
  std::optional<std::uint64_t> revision_;
  Moves checked_;  // Up to and including the one that loses, if one does.
  Moves checking_;
  Moves lookedAt_;  // The whole game, as it was when the latest job began.
  std::optional<Deadlock> deadlock_;
  bool lost_ = false;
  std::unique_ptr<Job<std::optional<Deadlock>>> movesJob_;

  std::tuple<Cell, std::uint64_t, Others> selection_;
  std::size_t targetsChecked_ = 0;
  std::vector<Cell> losingTargets_;
  std::unique_ptr<Job<std::vector<Cell>>> targetsJob_;
};

}  // namespace nudge
