#pragma once

#include "crates/edit/draft.h"
#include "crates/edit/painting.h"
#include "ui/board/viewport.h"
#include "ui/crates/terrain.h"
#include "ui/shell/commands.h"

namespace nudge::ui {

// The editor's board: applies the chosen tool where the player points, and draws the draft.
class EditorBoard {
 public:
  enum class Tool : std::uint8_t { Draw, Rectangle, Select };

  explicit EditorBoard(crates::DraftHistory& history);

  Viewport& viewport() { return viewport_; }
  Tool tool() const { return tool_; }
  void setTool(Tool tool);
  crates::Brush brush() const { return brush_; }
  void setBrush(crates::Brush brush);
  // Unless several are allowed, placing the pusher moves it.
  bool allowsSeveralPushers() const { return allowsSeveralPushers_; }
  void allowSeveralPushers(bool allowed) { allowsSeveralPushers_ = allowed; }
  const std::vector<crates::Remark>& remarks();

  void onGesture(const Gesture& gesture);
  // For pointing with the keyboard.
  Commands commands();
  void draw(Gui& gui, Rect area, const SkinPicture* skin);

  bool hasSelection() const { return !selection_.clippedTo(board().size()).empty(); }
  void selectAll();
  void deselect() { selection_ = {}; }
  void copy();
  void eraseSelection();
  // Pastes at the selection. Throws InputError if the clipboard holds no board.
  void paste();

 private:
  const crates::Board& board() const { return history_.draft().board; }
  Point pointAt(Vec2 position) const { return viewport_.projection().pointAt(position); }
  void refresh();
  void tap(Point p);
  void tapWithCursor(Point p);
  void drag(const gesture::Drag& drag);
  void erase(Point p);
  void paint(crates::Board& board, Point p, crates::Brush brush) const;
  void paintAlong(Vec2 from, Vec2 to, crates::Brush brush);
  void stretch(Point from, Point to);
  void moveSelection(Area area, Point from, Point to);

  crates::DraftHistory& history_;
  Viewport viewport_;
  Tool tool_ = Tool::Draw;
  crates::Brush brush_{crates::Brush::Kind::Wall, crates::Tag{1}};
  bool allowsSeveralPushers_ = board().pushers().size() > 1;
  Area selection_;
  Area selectionBeforeDrag_;
  Point dragStart_;
  std::optional<Point> hovered_;
  crates::Clip clip_;
  std::string clipText_;

  std::optional<std::uint64_t> shownRevision_;
  std::optional<Terrain> terrain_;
  std::vector<crates::Remark> remarks_;
};

}  // namespace nudge::ui
