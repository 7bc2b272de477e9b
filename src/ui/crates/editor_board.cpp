#include "ui/crates/editor_board.h"

#include <utility>

#include "base/changed.h"
#include "base/encoding.h"
#include "base/overloaded.h"
#include "base/text.h"
#include "crates/crate_puzzle.h"
#include "crates/formats/board_reader.h"
#include "crates/formats/board_writer.h"
#include "crates/game/crate_setup.h"
#include "ui/board/cell_painter.h"
#include "ui/crates/piece_painter.h"
#include "ui/platform/display.h"

namespace nudge::ui {
namespace {

using crates::Board;
using crates::Brush;
using crates::Clip;
using crates::Draft;

Board boardIn(const std::string& text, Tiling tiling) {
  const Collection found = crates::CratePuzzle().read(text, {.tiling = tiling});
  if (!found.levels.empty()) return crates::asCrates(*found.levels.front().setup).board();
  try {
    return crates::parseBoard(text, tiling);
  } catch (const InputError&) {
    throw InputError("The clipboard holds no board");
  }
}

}  // namespace

EditorBoard::EditorBoard(crates::DraftHistory& history)
    : history_(history), viewport_(board().tiling(), board().size()) {}

void EditorBoard::setTool(Tool tool) {
  tool_ = tool;
  if (tool != Tool::Select) deselect();
}

void EditorBoard::setBrush(Brush brush) {
  brush_ = brush;
  const bool suitsRectangles = brush.kind < Brush::Kind::Pusher;
  if (tool_ == Tool::Select || !suitsRectangles) setTool(Tool::Draw);
}

const std::vector<crates::Remark>& EditorBoard::remarks() {
  refresh();
  return remarks_;
}

void EditorBoard::refresh() {
  if (!changed(shownRevision_, history_.revision())) return;
  terrain_.emplace(board(), crates::PlayArea(board()), Terrain::Outside::Shown);
  remarks_ = remarksOn(board());
  viewport_.camera().setBoard(board().tiling(), board().size());
}

void EditorBoard::onGesture(const Gesture& gesture) {
  const auto hover = [this](gesture::Hover over) {
    hovered_ = over.at ? std::optional(pointAt(*over.at)) : std::nullopt;
  };
  std::visit(
      Overloaded{
          [this](gesture::Tap on) { on.erases ? erase(pointAt(on.at)) : tap(pointAt(on.at)); },
          [this](const gesture::Drag& along) { drag(along); },
          [this](const gesture::Look& by) { viewport_.look(by); }, hover, [](gesture::Hold) {}},
      gesture);
}

Commands EditorBoard::commands() {
  Commands commands;
  if (hasSelection()) commands.push_back({CommandId::Deselect, [this] { deselect(); }});
  if (const std::optional<Point> cursor = viewport_.cursor()) {
    commands.push_back({CommandId::TapAtCursor, [this, cursor] { tapWithCursor(*cursor); }});
  } else {
    const Point middle{board().size().width / 2, board().size().height / 2};
    commands.push_back({CommandId::StartCursor, [this, middle] { viewport_.setCursor(middle); }});
  }
  return commands;
}

// A cursor cannot drag, so a rectangle or a selection takes a tap on each of two corners.
void EditorBoard::tapWithCursor(Point p) {
  if (tool_ == Tool::Draw) return tap(p);
  if (!hasSelection()) {
    selection_ = {p, {1, 1}};
    return;
  }
  const Point corner = std::exchange(selection_, {}).origin;
  history_.beginGesture();
  stretch(corner, p);
  history_.endGesture();
}

void EditorBoard::tap(Point p) {
  if (!board().size().contains(p)) return deselect();
  if (tool_ == Tool::Select) {
    selection_ = {p, {1, 1}};
    return;
  }
  history_.change([&](Draft& draft) {
    if (!brush_.isOn(draft.board[p])) return paint(draft.board, p, brush_);
    draft.board[p] = brush_.unpainted(draft.board[p]);
  });
}

void EditorBoard::erase(Point p) {
  if (board().size().contains(p))
    history_.change([&](Draft& draft) { paint(draft.board, p, {Brush::Kind::Erase}); });
}

void EditorBoard::paint(Board& board, Point p, Brush brush) const {
  if (brush.kind == Brush::Kind::Pusher && !allowsSeveralPushers_) {
    for (const Point other : board.pushers()) board[other] = brush.unpainted(board[other]);
  }
  board[p] = brush.painted(board[p]);
}

// A drag shows its effect as it goes, and is taken back if it turns out to be a pinch.
void EditorBoard::drag(const gesture::Drag& drag) {
  using Phase = gesture::Drag::Phase;
  hovered_.reset();
  if (drag.phase == Phase::Begin) {
    history_.beginGesture();
    selectionBeforeDrag_ = selection_;
    dragStart_ = pointAt(drag.start);
  } else if (drag.phase == Phase::Cancel) {
    history_.rewindGesture();
    selection_ = selectionBeforeDrag_;
  } else if (drag.erases) {
    paintAlong(drag.at - drag.step, drag.at, {Brush::Kind::Erase});
  } else if (tool_ == Tool::Draw && brush_.kind == Brush::Kind::Pusher && !allowsSeveralPushers_) {
    // The pusher is carried, and must leave no holes in what it passes over.
    history_.rewindGesture();
    paintAlong(drag.at, drag.at, brush_);
  } else if (tool_ == Tool::Draw) {
    paintAlong(drag.at - drag.step, drag.at, brush_);
  } else if (tool_ == Tool::Select && selectionBeforeDrag_.contains(dragStart_)) {
    moveSelection(selectionBeforeDrag_, dragStart_, pointAt(drag.at));
  } else {
    stretch(dragStart_, pointAt(drag.at));
  }
  if (drag.phase == Phase::End || drag.phase == Phase::Cancel) history_.endGesture();
}

void EditorBoard::paintAlong(Vec2 from, Vec2 to, Brush brush) {
  const float steps = std::ceil(4 * length(to - from) / viewport_.projection().unit()) + 1;
  history_.continueGesture([&](Draft& draft) {
    for (int step = 0; step <= static_cast<int>(steps); ++step) {
      const Point p = pointAt(lerp(from, to, static_cast<float>(step) / steps));
      if (draft.board.size().contains(p)) paint(draft.board, p, brush);
    }
  });
}

void EditorBoard::stretch(Point from, Point to) {
  const Area area = Area::spanning(from, to).clippedTo(board().size());
  if (tool_ == Tool::Select) {
    selection_ = area;
    return;
  }
  history_.rewindGesture();
  history_.continueGesture([&](Draft& draft) { paintRectangle(draft.board, area, brush_); });
}

// A selection stops at the edges, so that nothing falls off and the board keeps its size.
void EditorBoard::moveSelection(Area area, Point from, Point to) {
  const Point room = board().points().last() - area.last();
  const Point by{std::clamp(to.x - from.x, -area.origin.x, std::max(room.x, 0)),
                 std::clamp(to.y - from.y, -area.origin.y, std::max(room.y, 0))};
  const Shift shift(board().tiling(), from, from + by);
  for (const Point p : area) {
    if (!board().size().contains(shift(p))) return;
  }
  history_.rewindGesture();
  history_.continueGesture([&](Draft& draft) {
    const Clip clip = Clip::of(draft.board, area);
    paintRectangle(draft.board, area, {Brush::Kind::Erase});
    selection_ = clip.stamp(draft.board, shift);
  });
}

void EditorBoard::selectAll() {
  tool_ = Tool::Select;
  selection_ = board().points();
}

void EditorBoard::copy() {
  clip_ = Clip::of(board(), hasSelection() ? selection_ : board().points());
  Board alone(board().tiling(), {});
  clip_.stamp(alone, Shift(board().tiling(), clip_.area.origin, {}));
  clipText_ = join(writeRows(alone, crates::RowStyle::Exact), "\n") + '\n';
  setClipboardText(clipText_);
}

void EditorBoard::eraseSelection() {
  history_.change(
      [this](Draft& draft) { paintRectangle(draft.board, selection_, {Brush::Kind::Erase}); });
}

// The text has no tags, so the editor's own clip is used while it is still what the clipboard
// holds.
void EditorBoard::paste() {
  const std::string text = decodeText(clipboardText());
  if (text != clipText_ || text.empty()) {
    const Board pasted = boardIn(text, board().tiling());
    if (pasted.empty()) throw InputError("The clipboard holds no board");
    clip_ = Clip::of(pasted, pasted.points());
    clipText_ = text;
  }
  const Shift shift(board().tiling(), clip_.area.origin,
                    hasSelection() ? selection_.origin : Point{});
  history_.change([&](Draft& draft) { selection_ = clip_.stamp(draft.board, shift); });
  tool_ = Tool::Select;
}

void EditorBoard::draw(Gui& gui, Rect area, const SkinPicture* skin) {
  refresh();
  const Scene scene = viewport_.beginDrawing(gui, area, skin);
  terrain_->drawCached(scene);

  CellPainter cells(scene);
  for (const Point p : scene.projection.pointsIn(area, board().size())) {
    if (selection_.contains(p)) cells.tile(p, scene.palette.accent.faded(0.35F));
  }
  PiecePainter(scene).piecesOf(board());
  for (const crates::Remark& remark : remarks_) {
    if (remark.place) cells.frame(*remark.place, scene.palette.warning);
  }
  if (hovered_ && board().size().contains(*hovered_))
    cells.frame(*hovered_, scene.palette.route.faded(0.6F));
  viewport_.endDrawing(scene);
}

}  // namespace nudge::ui
