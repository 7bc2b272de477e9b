#include "play/history/timeline.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace nudge {

Timeline::Timeline(std::unique_ptr<Game> start, LineNumber firstLine)
    : start_(std::move(start)), game_(start_->clone()), history_(firstLine), playback_(*start_) {}

const History::Plan* Timeline::planInFocus() const {
  return moveInFocus_ < history_.line().moves.size() ? &history_.line().planAt(moveInFocus_)
                                                     : nullptr;
}

void Timeline::addPlan(MoveSpan moves, Assistance assistance,
                       std::shared_ptr<const PlanNote> note) {
  history_.addPlan(moves, assistance, std::move(note), *game_);
  apprentice_.watch(history_, *game_);
}

void Timeline::play(MoveSpan moves, Assistance assistance, std::shared_ptr<const PlanNote> note) {
  if (moves.empty()) return;
  moveInFocus_ = history_.cursor();
  addPlan(moves, assistance, std::move(note));
  for (const Move move : moves) playback_.forward(move);
  hasChanged_ = true;
}

void Timeline::hold(MoveSpan moves, Assistance assistance, std::shared_ptr<const PlanNote> note) {
  if (moves.empty()) return;
  const std::size_t before = history_.cursor();
  addPlan(moves, assistance, std::move(note));
  moveCursor(before);
}

void Timeline::append(MoveSpan moves, std::span<const std::size_t> planLengths,
                      std::span<const Assistance> assistances) {
  for (std::size_t i = 0; i < planLengths.size(); ++i) {
    moveInFocus_ = history_.cursor();
    addPlan(moves.first(planLengths[i]),
            i < assistances.size() ? assistances[i] : Assistance::Unknown, {});
    moves = moves.subspan(planLengths[i]);
  }
  playback_.jumpTo(*game_);
  hasChanged_ = true;
}

void Timeline::append(MoveSpan moves, Assistance assistance) {
  const std::vector<std::size_t> lengths = game_->notation().cutIntoPlans(moves);
  append(moves, lengths, std::vector(lengths.size(), assistance));
}

void Timeline::load(MoveSpan moves) {
  for (const Line& line : history_.lines()) {
    if (std::ranges::equal(line.moves, moves)) return goTo(line.end());
  }
  // At its start, the present line would be out of undo's reach.
  if (history_.atStart()) jumpTo(history_.line().moves.size());
  restart();
  append(moves, Assistance::Unknown);
}

Assistance Timeline::assistanceBetween(std::size_t begin, std::size_t end) const {
  const Line& line = history_.line();
  Assistance most = furthestHint_ >= begin ? line.label.seen : Assistance::None;
  for (const History::Plan& plan : line.plans) {
    if (plan.end > begin && plan.begin < end) most = std::max(most, plan.assistance);
  }
  return most;
}

void Timeline::noteSeen(Assistance assistance) {
  const LineLabel& old = history_.line().label;
  furthestHint_ = std::max(old.seen != Assistance::None ? furthestHint_ : 0, history_.cursor());
  if (assistance <= old.seen) return;
  LineLabel label = old;
  label.seen = assistance;
  history_.relabel(std::move(label));
}

void Timeline::restart() {
  if (history_.atStart()) return;
  history_.restart(history_.now());
  game_ = start_->clone();
  moveInFocus_ = 0;
  jumpTo(0);
}

void Timeline::undo() {
  if (history_.atStart()) {
    stepBack();
  } else {
    glideTo(history_.line().planAt(history_.cursor() - 1).begin);
  }
}

void Timeline::redo() {
  if (history_.atEnd() || history_.afterRestart()) {
    stepForward();
  } else {
    glideTo(history_.line().planAt(history_.cursor()).end);
  }
}

void Timeline::stepBack() {
  if (!history_.atStart()) {
    glideTo(history_.cursor() - 1);
  } else if (const auto earlier = history_.beforeRestart()) {
    goTo(*earlier);
  }
}

void Timeline::stepForward() {
  if (const auto later = history_.afterRestart()) {
    goTo(*later);
  } else if (!history_.atEnd()) {
    glideTo(history_.cursor() + 1);
  }
}

void Timeline::glideTo(std::size_t cursor) {
  const Moves& moves = history_.line().moves;
  cursor = std::min(cursor, moves.size());
  for (std::size_t at = history_.cursor(); at < cursor; ++at) playback_.forward(moves[at]);
  for (std::size_t at = history_.cursor(); at > cursor; --at) playback_.backward(moves[at - 1]);
  moveCursor(cursor);
}

void Timeline::jumpTo(std::size_t cursor) {
  moveCursor(std::min(cursor, history_.line().moves.size()));
  playback_.jumpTo(*game_);
}

void Timeline::walkTo(Moment moment, Game& game) const {
  const MoveSpan played = history_.played();
  const MoveSpan wanted = moment.cursor > 0
                              ? MoveSpan(history_.find(moment.line)->moves).first(moment.cursor)
                              : MoveSpan();
  const std::size_t shared = sharedLength(played, wanted);
  for (std::size_t at = played.size(); at > shared;) game.revert(played[--at]);
  game.applyAll(wanted.subspan(shared));
}

std::unique_ptr<Game> Timeline::gameAt(Moment moment) const {
  auto game = game_->clone();
  walkTo(moment, *game);
  return game;
}

void Timeline::goTo(Moment moment) {
  if (const Line& marked = *history_.find(moment.line); marked.label.isBookmark) {
    const auto leadsThere = [&](const Line& line) {
      return !line.label.isBookmark && sharedLength(line.moves, marked.moves) >= moment.cursor &&
             line.assistanceUpTo(moment.cursor) <= marked.assistanceUpTo(moment.cursor);
    };
    const auto other = std::ranges::find_if(history_.lines(), leadsThere);
    if (other == history_.lines().end())
      return beginLine({.number = history_.unusedNumber(),
                        .seen = marked.label.seen,
                        .restartedAt = marked.label.restartedAt,
                        .settledWin = marked.label.settledWin},
                       moment);
    moment.line = (leadsThere(history_.line()) ? history_.line() : *other).label.number;
  }
  walkTo(moment, *game_);
  history_.comeTo(moment);
  furthestHint_ = history_.line().moves.size();
  moveInFocus_ = std::max<std::size_t>(moment.cursor, 1) - 1;
  jumpTo(moment.cursor);
}

void Timeline::beginLine(LineLabel label, Moment from) {
  history_.addLine(std::move(label), from, *gameAt(from));
  goTo(history_.lines().back().end());
}

void Timeline::addBookmark(const std::string& name) {
  LineLabel label = history_.line().label;
  label.number = history_.unusedNumber();
  label.name = name;
  const auto isTaken = [&label](const Line& line) { return line.label.name == label.name; };
  for (int number = 2; std::ranges::any_of(history_.lines(), isTaken); ++number)
    label.name = fmt::format("{} {}", name, number);
  label.isBookmark = true;
  history_.addLine(std::move(label), history_.now(), *game_);
  hasChanged_ = true;
}

void Timeline::relabel(LineLabel label) {
  history_.relabel(std::move(label));
  hasChanged_ = true;
}

void Timeline::settleWin(Moment win) {
  LineLabel label = history_.find(win.line)->label;
  label.settledWin = win.cursor;
  history_.relabel(std::move(label));
}

void Timeline::remove(LineNumber line) {
  if (line == history_.now().line) {
    std::optional<Moment> nearest;
    for (const Line& other : history_.lines()) {
      if (other.label.number == line || other.label.isBookmark) continue;
      const std::size_t shared = sharedLength(history_.played(), other.moves);
      if (!nearest || shared >= nearest->cursor) nearest = {other.label.number, shared};
    }
    nearest ? goTo(*nearest) : beginLine({history_.unusedNumber()}, {});
  }
  history_.remove(line);
  hasChanged_ = true;
}

void Timeline::moveCursor(std::size_t cursor) {
  const Moves& moves = history_.line().moves;
  for (std::size_t at = history_.cursor(); at < cursor; ++at)
    game_->apply(moves[moveInFocus_ = at]);
  for (std::size_t at = history_.cursor(); at > cursor;) game_->revert(moves[moveInFocus_ = --at]);
  history_.moveTo({history_.now().line, cursor});
  hasChanged_ = true;
}

}  // namespace nudge
