#include "play/coach/deadlock_watch.h"

#include <algorithm>

namespace nudge {

void DeadlockWatch::followChange() {
  lost_ = false;
  moves_.reset();
  targets_.reset();
  preview_.reset();
}

void DeadlockWatch::update() {
  if (moves_.rekey()) watchMoves();
  if (auto found = moves_.take()) {
    deadlock_ = std::move(*found);
    lost_ = deadlock_.has_value();
    if (lost_) checking_.resize(deadlock_->move + 1);
    if (lost_) deadlock_->move += checked_.size();
    checked_.insert(checked_.end(), checking_.begin(), checking_.end());
  }
  if (warnings_ != Warnings::All) return;
  watchSelection();
  watchPreview();
}

// A cross answers at once, where the search takes a frame or two.
bool DeadlockWatch::previewLoses() const {
  const std::optional<Preview>& preview = session_.preview();
  return preview && ((preview_.peek() == true && preview_.key() == preview->moves) ||
                     std::ranges::count(losingTargets_, preview->target) > 0);
}

void DeadlockWatch::watchPreview() {
  const Moves moves =
      session_.preview() && session_.selection() ? session_.preview()->moves : Moves();
  if (preview_.rekey(moves) && !moves.empty()) {
    preview_.start([game = session_.timeline().game().clone(), moves](Budget& budget) {
      return game->advisor().firstDeadlock(moves, budget).has_value();
    });
  }
  preview_.get();
}

void DeadlockWatch::watchMoves() {
  const Timeline& timeline = session_.timeline();
  const MoveSpan played = timeline.history().played();
  // A later move may have left the level that was lost, so then the moves are looked at again.
  if (deadlock_ && deadlock_->endsWithVisit && !std::ranges::equal(played, lookedAt_)) {
    checked_.resize(deadlock_->move);
    deadlock_.reset();
  }
  const std::size_t known = sharedLength(played, checked_);
  lost_ = deadlock_ && known > deadlock_->move;
  if (lost_ || known == played.size()) return;

  deadlock_.reset();
  checked_.resize(known);
  lookedAt_.assign(played.begin(), played.end());
  checking_.assign(played.begin() + static_cast<std::ptrdiff_t>(known), played.end());
  moves_.start(
      [game = timeline.game().clone(), moves = checking_, warnings = warnings_](Budget& budget) {
        for (std::size_t back = moves.size(); back-- > 0;) game->revert(moves[back]);
        return warnings == Warnings::All ? game->advisor().firstDeadlock(moves, budget)
                                         : game->advisor().firstPlainDeadlock(moves, budget);
      });
}

// Targets keep lighting up for a while, and are looked at as they come.
void DeadlockWatch::watchSelection() {
  const auto& selection = session_.selection();
  const Cell piece = selection ? selection->piece : Cell::None;
  if (targets_.rekey({piece, session_.planOptions().others})) {
    losingTargets_.clear();
    targetsChecked_ = 0;
  }
  if (const auto found = targets_.take())
    std::ranges::copy(*found, std::back_inserter(losingTargets_));
  if (targets_.busy() || piece == Cell::None || targetsChecked_ >= selection->targets.size())
    return;
  std::vector<Cell> targets;
  for (; targetsChecked_ < selection->targets.size(); ++targetsChecked_)
    targets.push_back(selection->targets[targetsChecked_].cell);
  targets_.start([game = session_.timeline().game().clone(), piece, targets = std::move(targets),
                  planOptions = session_.planOptions()](Budget& budget) {
    return game->advisor().losingTargets(piece, targets, planOptions, budget);
  });
}

}  // namespace nudge
