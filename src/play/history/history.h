#pragma once

#include <vector>

#include "play/history/line.h"

namespace nudge {

// Everything played on one level, and a cursor into it. It is a tree, held as the lines from its
// root to its leaves: a move made after undoing begins a new line, and so does a restart.
class History {
 public:
  using Plan = Line::Plan;

  explicit History(LineNumber first = LineNumber::First) : lines_{Line{.label = {first}}} {}

  // The oldest first, bookmarks among them.
  const std::vector<Line>& lines() const { return lines_; }
  const Line* find(LineNumber number) const;
  // The present line, which is never a bookmark.
  const Line& line() const { return lines_[present_]; }
  std::size_t cursor() const { return cursor_; }
  Moment now() const { return {line().label.number, cursor_}; }
  MoveSpan played() const { return MoveSpan(line().moves).first(cursor_); }
  Assistance assistanceUsed() const { return line().assistanceUpTo(cursor_); }
  // The present line's moves from here on were made since the player came to it.
  std::size_t freshFrom() const { return freshFrom_; }
  // Grows with every change but a move of the cursor along its line.
  std::uint64_t edits() const { return edits_; }

  bool atStart() const { return cursor_ == 0; }
  bool atEnd() const { return cursor_ == line().moves.size(); }
  bool canUndo() const { return !atStart() || beforeRestart(); }
  bool canRedo() const { return !atEnd() || afterRestart(); }
  // Where undoing or redoing a restart would lead, if that comes next.
  std::optional<Moment> beforeRestart() const;
  std::optional<Moment> afterRestart() const;

  // The line has to exist, and be no bookmark.
  void moveTo(Moment moment);
  // Moves there as moveTo() does, and then no move of the line counts as fresh.
  void comeTo(Moment moment);

  // `game` is at the cursor, and this advances both. What could be redone stays as another line.
  void addPlan(MoveSpan moves, Assistance assistance, std::shared_ptr<const PlanNote> note,
               Game& game);
  // Adds a line with the moves that lead to `from`, where `game` is, and stays where it was.
  void addLine(LineLabel label, Moment from, const Game& game);
  LineNumber unusedNumber() const;
  // Begins an empty line, from whose start undo leads to `back`.
  void restart(Moment back);

  // Gives it to the line with its number. The present one cannot become a bookmark.
  void relabel(LineLabel label);
  // Any line but the present one.
  void remove(LineNumber number);

 private:
  std::size_t indexOf(LineNumber number) const;
  bool retraces(MoveSpan moves, Assistance assistance) const;
  bool isRedoWorthKeeping(const Game& game) const;
  void branch(const Game& game);

  std::vector<Line> lines_;
  std::size_t present_ = 0;
  std::size_t cursor_ = 0;
  std::size_t freshFrom_ = 0;
  std::optional<LineNumber> justLeft_;  // Until a move is made.
  std::uint64_t edits_ = 0;
};

}  // namespace nudge
