#include "play/timeline.h"

#include <algorithm>

namespace nudge {

Timeline::Timeline(std::unique_ptr<Game> start)
    : start_(std::move(start)), game_(start_->clone()), playback_(*start_) {}

const History::Plan* Timeline::planInFocus() const {
  return moveInFocus_ < history_.attempt().moves.size() ? &history_.planAt(moveInFocus_) : nullptr;
}

std::shared_ptr<const KnownMoves> Timeline::knownMoves() const {
  if (!knownCopy_) knownCopy_ = std::make_shared<const KnownMoves>(known_);
  return knownCopy_;
}

void Timeline::setKnownMoves(KnownMoves known) {
  known_ = std::move(known);
  knownCopy_.reset();
}

void Timeline::addPlan(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note) {
  history_.addPlan(moves, help, std::move(note), *game_);
  if (!isLegwork(help)) return;
  const History::Plan& plan = history_.attempt().plans.back();
  const auto learnFrom = [&](std::size_t begin) {
    const auto made = game_->knownMovesIn(history_.played().subspan(begin), plan.begin - begin);
    if (known_.addAll(made, history_.attemptIndex() + 1, begin)) knownCopy_.reset();
  };
  learnFrom(plan.ownFrom);
  // What the player pointed out counts by itself too, even where it carries on an earlier move.
  if (help >= Help::OnePiece) learnFrom(plan.begin);
}

void Timeline::play(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note) {
  if (moves.empty()) return;
  moveInFocus_ = history_.cursor();
  addPlan(moves, help, std::move(note));
  for (const Move move : moves) playback_.forward(move);
  ++revision_;
}

void Timeline::hold(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note) {
  if (moves.empty()) return;
  const std::size_t before = history_.cursor();
  addPlan(moves, help, std::move(note));
  moveCursor(before);
}

void Timeline::append(MoveSpan moves, std::span<const std::size_t> planLengths,
                      std::span<const Help> helps) {
  for (std::size_t i = 0; i < planLengths.size(); ++i) {
    moveInFocus_ = history_.cursor();
    addPlan(moves.first(planLengths[i]), i < helps.size() ? helps[i] : Help::Unknown, {});
    moves = moves.subspan(planLengths[i]);
  }
  playback_.jumpTo(*game_);
  ++revision_;
}

void Timeline::addAttempt(MoveSpan moves) {
  enterAttempt(history_.attempts().size() - 1, history_.attempts().back().moves.size());
  restart();
  append(moves, start_->notation().cutIntoPlans(moves));
}

void Timeline::noteHint() {
  if (history_.attempt().hinted) return;
  history_.noteHint();
  ++revision_;
}

void Timeline::restart() {
  if (history_.atStart()) return;
  history_.addAttempt(*game_);
  enterAttempt(history_.attemptIndex(), 0);
}

void Timeline::undo() {
  if (history_.atStart()) {
    stepBack();
  } else {
    glideTo(history_.planAt(history_.cursor() - 1).begin);
  }
}

void Timeline::redo() {
  if (history_.atEnd()) {
    stepForward();
  } else {
    glideTo(history_.planAt(history_.cursor()).end);
  }
}

void Timeline::stepBack() {
  if (!history_.atStart()) {
    glideTo(history_.cursor() - 1);
  } else if (history_.canUndo()) {
    const std::size_t earlier = history_.attemptIndex() - 1;
    enterAttempt(earlier, history_.attempts()[earlier].moves.size());
  }
}

void Timeline::stepForward() {
  if (!history_.atEnd()) {
    glideTo(history_.cursor() + 1);
  } else if (history_.canRedo()) {
    enterAttempt(history_.attemptIndex() + 1, 0);
  }
}

void Timeline::glideTo(std::size_t cursor) {
  const Moves& moves = history_.attempt().moves;
  cursor = std::min(cursor, moves.size());
  for (std::size_t at = history_.cursor(); at < cursor; ++at) playback_.forward(moves[at]);
  for (std::size_t at = history_.cursor(); at > cursor; --at) playback_.backward(moves[at - 1]);
  moveCursor(cursor);
}

void Timeline::jumpTo(std::size_t cursor) {
  moveCursor(std::min(cursor, history_.attempt().moves.size()));
  playback_.jumpTo(*game_);
}

void Timeline::enterAttempt(std::size_t index, std::size_t cursor) {
  game_ = start_->clone();
  history_.moveTo(index, 0);
  moveInFocus_ = 0;
  jumpTo(cursor);
}

void Timeline::moveCursor(std::size_t cursor) {
  const Moves& moves = history_.attempt().moves;
  for (std::size_t at = history_.cursor(); at < cursor; ++at)
    game_->apply(moves[moveInFocus_ = at]);
  for (std::size_t at = history_.cursor(); at > cursor;) game_->revert(moves[moveInFocus_ = --at]);
  history_.moveTo(history_.attemptIndex(), cursor);
  ++revision_;
}

}  // namespace nudge
