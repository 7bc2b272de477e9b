#pragma once

#include "ui/board/viewport.h"
#include "ui/shell/puzzle_view.h"
#include "workspace/level_in_play.h"

namespace nudge::ui {

// Pointing without a pointer, by the keyboard or a game controller. The cursor moves cell by cell,
// or jumps between its stops: the pieces, or where the selected one can go.
class BoardCursor {
 public:
  BoardCursor(LevelInPlay& level, Viewport& viewport, const PuzzleView& view)
      : level_(level), viewport_(viewport), view_(view) {}

  Commands commands();
  void hide();
  // Marks the way that a drag has come.
  void drawDrag(const Scene& scene) const;

 private:
  const Game& game() const { return level_.game(); }
  // The cursor's place, or while it is hidden that of the piece in control.
  Point place() const;
  Cell cell() const { return game().grid().cellAt(place()); }

  Commands tapCommands();
  Commands dragCommands();
  Commands jumpCommands();
  // Where the cursor can jump to, in reading order on the screen.
  std::vector<Point> stops() const;
  void jumpInOrder(bool isForward);
  void jumpToward(Vec2 heading);
  void preview();

  LevelInPlay& level_;
  Viewport& viewport_;
  const PuzzleView& view_;
  Stroke drag_;  // From nowhere while there is none.
};

}  // namespace nudge::ui
