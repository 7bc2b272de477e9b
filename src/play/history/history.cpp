#include "play/history/history.h"

#include <algorithm>

namespace nudge {

std::size_t History::indexOf(LineNumber number) const {
  return std::ranges::find(lines_, number, [](const Line& one) { return one.label.number; }) -
         lines_.begin();
}

const Line* History::find(LineNumber number) const {
  const std::size_t index = indexOf(number);
  return index < lines_.size() ? &lines_[index] : nullptr;
}

LineNumber History::unusedNumber() const {
  LineNumber highest{};
  for (const Line& one : lines_) highest = std::max(highest, one.label.number);
  return static_cast<LineNumber>(static_cast<std::uint32_t>(highest) + 1);
}

std::optional<Moment> History::beforeRestart() const {
  const std::optional<Moment>& back = line().label.restartedAt;
  const Line* earlier = back ? find(back->line) : nullptr;
  if (!atStart() || earlier == nullptr || earlier == &line() || earlier->label.isBookmark)
    return std::nullopt;
  return Moment{back->line, std::min(back->cursor, earlier->moves.size())};
}

// In the middle of a line, redo goes on along it, unless the restart has only just been undone.
std::optional<Moment> History::afterRestart() const {
  std::optional<Moment> latest;
  for (const Line& other : lines_) {
    if (other.label.restartedAt != now() || other.label.isBookmark || &other == &line()) continue;
    if (other.label.number == justLeft_) return Moment{other.label.number};
    if (atEnd()) latest = {other.label.number};
  }
  return latest;
}

void History::moveTo(Moment moment) {
  cursor_ = moment.cursor;
  if (moment.line == line().label.number) return;
  justLeft_ = line().label.number;
  present_ = indexOf(moment.line);
  freshFrom_ = line().moves.size();
  ++edits_;
}

void History::comeTo(Moment moment) {
  moveTo(moment);
  freshFrom_ = line().moves.size();
}

bool History::retraces(MoveSpan moves, Assistance assistance) const {
  if (atEnd()) return false;
  const Plan& next = line().planAt(cursor_);
  return next.begin == cursor_ && next.assistance == assistance &&
         std::ranges::equal(line().movesOf(next), moves);
}

// What could be redone is dropped if another line has it all, or if it is a mistaken walk: a short
// one, made and taken back in one visit to the line.
bool History::isRedoWorthKeeping(const Game& game) const {
  constexpr std::size_t kLongestMistakenWalk = 50;
  const auto wasRestartedAhead = [this](const Line& other) {
    const std::optional<Moment>& at = other.label.restartedAt;
    return at && at->line == line().label.number && at->cursor > cursor_;
  };
  if (!line().label.name.empty() || std::ranges::any_of(lines_, wasRestartedAhead)) return true;

  const MoveSpan redo = MoveSpan(line().moves).subspan(cursor_);
  const bool isMistakenWalk =
      cursor_ >= freshFrom_ && redo.size() <= kLongestMistakenWalk &&
      std::ranges::all_of(redo, [&](Move move) { return game.isWalk(move); });
  const auto hasItAll = [this](const Line& other) {
    return &other != &line() && !other.label.isBookmark &&
           sharedLength(line().moves, other.moves) == line().moves.size() &&
           other.assistanceUpTo(line().moves.size()) <= line().assistanceUpTo(line().moves.size());
  };
  return !isMistakenWalk && std::ranges::none_of(lines_, hasItAll);
}

void History::branch(const Game& game) {
  if (isRedoWorthKeeping(game)) {
    const LineLabel& old = line().label;
    addLine({.number = unusedNumber(),
             .seen = old.seen,
             .restartedAt = old.restartedAt,
             .settledWin = old.settledWin},
            now(), game);
    moveTo(lines_.back().end());
  } else {
    lines_[present_].cutTo(cursor_, game);
    freshFrom_ = std::min(freshFrom_, cursor_);
  }
}

void History::addPlan(MoveSpan moves, Assistance assistance, std::shared_ptr<const PlanNote> note,
                      Game& game) {
  const bool isRedo = retraces(moves, assistance);
  if (!isRedo && !atEnd()) branch(game);
  game.applyAll(moves);
  Line& present = lines_[present_];
  if (present.label.settledWin > cursor_) present.label.settledWin = 0;
  if (isRedo) {
    std::ranges::find(present.plans, cursor_, &Plan::begin)->note = std::move(note);
  } else {
    present.moves.insert(present.moves.end(), moves.begin(), moves.end());
    const bool followsOwn = !present.plans.empty() && isLegwork(present.plans.back().assistance);
    present.plans.push_back({cursor_, present.moves.size(), game.relocations(moves), assistance,
                             followsOwn ? present.plans.back().ownFrom : cursor_, std::move(note)});
  }
  cursor_ += moves.size();
  justLeft_.reset();
  ++edits_;
}

void History::addLine(LineLabel label, Moment from, const Game& game) {
  Line added = from.cursor > 0 ? *find(from.line) : Line();
  added.label = std::move(label);
  added.cutTo(from.cursor, game);
  lines_.push_back(std::move(added));
  ++edits_;
}

// A line that an earlier restart left empty is used again.
void History::restart(Moment back) {
  auto fresh = std::ranges::find_if(
      lines_, [](const Line& one) { return one.moves.empty() && one.label.name.empty(); });
  if (fresh == lines_.end()) fresh = lines_.insert(fresh, {.label = {unusedNumber()}});
  fresh->label = {.number = fresh->label.number, .restartedAt = back};
  moveTo(fresh->end());
}

void History::relabel(LineLabel label) {
  lines_[indexOf(label.number)].label = std::move(label);
  ++edits_;
}

void History::remove(LineNumber number) {
  const std::size_t index = indexOf(number);
  for (Line& other : lines_) {
    std::optional<Moment>& back = other.label.restartedAt;
    if (back && back->line == number) back = lines_[index].label.restartedAt;
  }
  lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(index));
  if (index < present_) --present_;
  ++edits_;
}

}  // namespace nudge
