#include "play/coach/deadlock_watch.h"

#include <algorithm>

#include "base/changed.h"
#include "search/job.h"

namespace nudge {

DeadlockWatch::DeadlockWatch(const Session& session)
    : session_(session), warnings_(session.warnings()) {}

DeadlockWatch::~DeadlockWatch() = default;

bool DeadlockWatch::busy() const {
  return movesJob_ || targetsJob_ || previewJob_ || revision_ != session_.timeline().revision();
}

const Deadlock* DeadlockWatch::deadlock() const {
  return lost_ && revision_ == session_.timeline().revision() ? &*deadlock_ : nullptr;
}

std::size_t DeadlockWatch::beforeTheLoss() const {
  return session_.timeline().history().line().planAt(deadlock_->move).begin;
}

void DeadlockWatch::update() {
  watchMoves();
  if (warnings_ != Warnings::All) return;
  watchSelection();
  watchPreview();
}

// A cross answers at once, where the job takes a frame or two.
bool DeadlockWatch::previewLoses() const {
  const std::optional<Preview>& preview = session_.preview();
  return preview && ((previewLoses_ && preview->moves == preview_.first) ||
                     std::ranges::count(losingTargets_, preview->target) > 0);
}

void DeadlockWatch::watchPreview() {
  const Timeline& timeline = session_.timeline();
  const Moves moves =
      session_.preview() && session_.selection() ? session_.preview()->moves : Moves();
  if (changed(preview_, {moves, timeline.revision()})) {
    previewLoses_ = false;
    previewJob_.reset();
    if (moves.empty()) return;
    previewJob_ =
        std::make_unique<Job<bool>>([game = timeline.game().clone(), moves](Budget& budget) {
          return game->advisor().firstDeadlock(moves, budget).has_value();
        });
  }
  if (const auto loses = previewJob_ ? previewJob_->take() : std::nullopt) {
    previewJob_.reset();
    previewLoses_ = *loses;
  }
}

// A job is left to finish even if the player has moved on: what it finds holds for its own moves.
void DeadlockWatch::watchMoves() {
  if (auto result = movesJob_ ? movesJob_->take() : std::nullopt) {
    movesJob_.reset();
    revision_.reset();
    deadlock_ = std::move(*result);
    if (deadlock_) checking_.resize(deadlock_->move + 1);
    if (deadlock_) deadlock_->move += checked_.size();
    checked_.insert(checked_.end(), checking_.begin(), checking_.end());
  }
  const Timeline& timeline = session_.timeline();
  if (movesJob_ || !changed(revision_, timeline.revision())) return;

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
  movesJob_ = std::make_unique<Job<std::optional<Deadlock>>>(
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
  if (changed(selection_, {piece, session_.timeline().revision(), session_.planOptions().others})) {
    losingTargets_.clear();
    targetsChecked_ = 0;
    targetsJob_.reset();
  }
  if (auto result = targetsJob_ ? targetsJob_->take() : std::nullopt) {
    targetsJob_.reset();
    std::ranges::copy(*result, std::back_inserter(losingTargets_));
  }
  if (targetsJob_ || piece == Cell::None || targetsChecked_ >= selection->targets.size()) return;
  std::vector<Cell> targets;
  for (; targetsChecked_ < selection->targets.size(); ++targetsChecked_)
    targets.push_back(selection->targets[targetsChecked_].cell);
  targetsJob_ = std::make_unique<Job<std::vector<Cell>>>(
      [game = session_.timeline().game().clone(), piece, targets = std::move(targets),
       planOptions = session_.planOptions()](Budget& budget) {
        return game->advisor().losingTargets(piece, targets, planOptions, budget);
      });
}

}  // namespace nudge
