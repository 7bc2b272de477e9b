#include "play/history.h"

#include <algorithm>

namespace nudge {

MoveSpan History::movesOf(const Plan& plan) const {
  return MoveSpan(attempt().moves).subspan(plan.begin, plan.end - plan.begin);
}

const History::Plan& History::planAt(std::size_t move) const {
  return *std::ranges::upper_bound(attempt().plans, move, {}, &Plan::end);
}

Help History::helpUsed() const {
  Help most = attempt().hinted ? Help::Hints : Help::None;
  for (const Plan& plan : attempt().plans) {
    if (plan.begin < cursor_) most = std::max(most, plan.help);
  }
  return most;
}

void History::moveTo(std::size_t attemptIndex, std::size_t cursor) {
  attemptIndex_ = attemptIndex;
  cursor_ = cursor;
}

void History::addPlan(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note, Game& game) {
  dropRedo(game);
  game.applyAll(moves);
  Attempt& present = attempts_.back();
  present.moves.insert(present.moves.end(), moves.begin(), moves.end());
  const bool followsOwn = !present.plans.empty() && isLegwork(present.plans.back().help);
  present.plans.push_back({cursor_, present.moves.size(), game.relocations(moves), help,
                           followsOwn ? present.plans.back().ownFrom : cursor_, std::move(note)});
  cursor_ = present.moves.size();
}

void History::addAttempt(const Game& game) {
  dropRedo(game);
  attempts_.emplace_back();
  moveTo(attemptIndex_ + 1, 0);
}

void History::dropRedo(const Game& game) {
  attempts_.resize(attemptIndex_ + 1);
  Attempt& present = attempts_.back();
  present.moves.resize(cursor_);
  while (!present.plans.empty() && present.plans.back().begin >= cursor_) present.plans.pop_back();
  if (present.plans.empty() || present.plans.back().end == cursor_) return;
  Plan& cutShort = present.plans.back();
  cutShort.end = cursor_;
  cutShort.note.reset();
  cutShort.relocations = game.relocations(movesOf(cutShort));
}

}  // namespace nudge
