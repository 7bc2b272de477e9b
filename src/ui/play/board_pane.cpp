#include "ui/play/board_pane.h"

#include <utility>

#include "base/overloaded.h"
#include "ui/board/cell_painter.h"
#include "ui/play/direction_keys.h"
#include "ui/puzzle_views.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {

BoardPane::BoardPane(Shell& shell, Session& session, const Setup& setup, const Coach& coach)
    : shell_(shell),
      session_(session),
      coach_(coach),
      view_(makeView(setup, session.timeline().start())),
      viewport_(setup.tiling(), setup.size()) {}

Cell BoardPane::cellAt(Vec2 position) const {
  if (!viewport_.camera().viewport().contains(position)) return Cell::None;
  return game().grid().cellAt(viewport_.projection().pointAt(position));
}

void BoardPane::onGesture(const Gesture& gesture) {
  const auto tap = [this](gesture::Tap on) {
    noticeTimer_.stop();
    viewport_.setCursor(std::nullopt);
    session_.submit(intent::Tap{cellAt(on.at)});
  };
  const auto hover = [this](gesture::Hover over) {
    // A walk is only previewed on a board at rest, where it starts from what the player sees.
    const bool wanted = session_.selection() || !session_.timeline().playback().moving();
    session_.pointAt(over.at && wanted ? cellAt(*over.at) : Cell::None);
  };
  const auto look = [this](const gesture::Look& by) {
    following_ = false;
    viewport_.look(by);
  };
  std::visit(Overloaded{tap, hover, look, [this](const gesture::Drag& along) { drag(along); }},
             gesture);
}

// Dragging a piece sends it; dragging anything else moves the view.
void BoardPane::drag(const gesture::Drag& drag) {
  using Phase = gesture::Drag::Phase;
  if (drag.phase == Phase::Begin) {
    noticeTimer_.stop();
    const Cell cell = cellAt(drag.start);
    // While a search runs, where the pieces will be is not known yet; the session finds out later.
    dragged_ = session_.planning() || game().planner().pieceAt(cell) ? cell : Cell::None;
    if (dragged_ != Cell::None) session_.submit(intent::Grab{dragged_});
  } else if (dragged_ == Cell::None) {
    onGesture(gesture::Look{drag.at, drag.step});
    const bool wobbled = drag.phase == Phase::End && viewport_.camera().fitted() &&
                         cellAt(drag.at) == cellAt(drag.start);
    if (wobbled) onGesture(gesture::Tap{drag.start});
  } else if (drag.phase == Phase::Move) {
    session_.pointAt(cellAt(drag.at), dragged_);
  } else if (drag.phase == Phase::End) {
    session_.submit(intent::Drop{std::exchange(dragged_, Cell::None), cellAt(drag.at)});
  } else {
    dragged_ = Cell::None;
    session_.submit(intent::Command::Deselect);
  }
}

bool BoardPane::onKey(const KeyEvent& key) {
  const Grid& grid = game().grid();
  const std::optional<Point> cursor = viewport_.cursor();
  if (key.is("Space") && cursor) {
    session_.submit(intent::Tap{grid.cellAt(*cursor)});
  } else if (key.is("Space")) {
    viewport_.setCursor(geometry::pointAt(grid.tiling(), view_->focusOf({game()})));
  } else if (key.is("Escape") && cursor) {
    viewport_.setCursor(std::nullopt);
    session_.submit(intent::Command::Deselect);
  } else if (key.is("Tab")) {
    takeNextPusher();
  } else if (viewport_.moveCursor(key, grid.size())) {
    session_.pointAt(grid.cellAt(*viewport_.cursor()));
  } else if (const auto step = stepOfKey(grid.tiling(), key)) {
    noticeTimer_.stop();
    session_.submit(*step);
  } else {
    following_ = viewport_.onKey(key);
    return following_;
  }
  return true;
}

// In reading order after the one in control.
void BoardPane::takeNextPusher() {
  const Grid& grid = game().grid();
  const Cell active = grid.cellAt(geometry::pointAt(grid.tiling(), view_->focusOf({game()})));
  for (std::size_t step = 1; step < grid.cellCount(); ++step) {
    const auto cell = static_cast<Cell>((indexOf(active) + step) % grid.cellCount());
    if (game().planner().pieceAt(cell) != Role::Mover) continue;
    session_.submit(intent::Command::Deselect);
    return session_.submit(intent::Tap{cell});
  }
}

void BoardPane::flash(const History::Plan& plan) {
  flashed_ = plan.relocations;
  flashTimer_.start(0.7F);
}

void BoardPane::followAction(Gui& gui, const Frame& frame) {
  const std::uint64_t revision = session_.timeline().revision();
  const Cell hinted = coach_.hintedPiece();
  following_ =
      following_ || seenRevision_ != revision || (hinted != Cell::None && hinted != seenHint_);
  seenRevision_ = revision;
  seenHint_ = hinted;
  if (following_ && dragged_ == Cell::None) {
    const Grid& grid = game().grid();
    const Vec2 focus = hinted != Cell::None
                           ? geometry::centreOf(grid.tiling(), grid.pointOf(hinted))
                           : view_->focusOf(frame);
    const bool behind = viewport_.camera().follow(focus, 1 - std::exp(-10 * gui.seconds()));
    following_ = behind || frame.move;
    if (behind) gui.keepAnimating();
  }
  if (view_->animate(frame, gui.seconds())) gui.keepAnimating();
}

void BoardPane::draw(Gui& gui, Rect area, const Debugger* debugger, bool cheering) {
  const Frame frame = session_.timeline().playback().frame();
  if (!std::exchange(placed_, true)) {
    viewport_.camera().setViewport(area, gui.scale());
    viewport_.camera().startAt(view_->focusOf(frame));
  }
  followAction(gui, frame);

  const Scene scene = viewport_.beginDrawing(gui, area);
  view_->drawGround(scene);
  if (debugger != nullptr) debugger->drawOnBoard(scene, *view_);
  coach_.drawUnderPieces(scene, *view_);
  drawMarks(gui, scene);
  const Cell selected = session_.selection() ? session_.selection()->piece : Cell::None;
  view_->drawPieces(scene, frame,
                    {selected, debugger != nullptr ? debugger->ghost() : nullptr, cheering});
  coach_.drawOverPieces(scene);
  viewport_.endDrawing(scene);
  drawCallouts(gui, scene);
}

void BoardPane::drawMarks(Gui& gui, const Scene& scene) const {
  const Grid& grid = game().grid();
  const Palette& palette = scene.palette;
  CellPainter cells(scene.canvas, scene.projection);
  const Area visible = scene.projection.pointsIn(scene.visible, grid.size());

  if (const auto& selection = session_.selection()) {
    const Picture& pip = scene.canvas.art("marks/dot", 0.12F * scene.projection.unit());
    const Picture& cross = scene.canvas.art("icons/close", 0.3F * scene.projection.unit());
    CellMap<bool> loses(grid.cellCount());
    for (const Cell target : coach_.losingTargets()) loses[target] = true;
    for (const Cell target : selection->targets) {
      const Point p = grid.pointOf(target);
      if (!visible.contains(p)) continue;
      const Color color = loses[target] ? palette.warning : palette.accent;
      cells.tile(p, color.faded(loses[target] ? 0.12F : 0.24F));
      if (cells.detailed())
        scene.canvas.draw(loses[target] ? cross : pip, scene.projection.centreOf(p), color);
    }
    cells.tile(grid.pointOf(selection->piece), palette.accent);
  }
  if (const auto& preview = session_.preview()) {
    cells.frame(grid.pointOf(preview->target),
                palette.route.faded(preview->cost.pushes > 0 ? 1 : 0.45F));
    view_->drawRoute(scene, game(), preview->moves);
  }
  if (flashTimer_.running(gui)) {
    for (const Relocation& moved : flashed_) {
      if (moved.role == Role::Cargo) cells.frame(grid.pointOf(moved.to), palette.quietText);
    }
  }
}

void BoardPane::drawCallouts(Gui& gui, const Scene& scene) {
  const Palette& palette = scene.palette;
  const auto above = [&](Cell cell) {
    return scene.projection.centreOf(game().grid().pointOf(cell)) -
           Vec2{0, 0.55F * scene.projection.unit() + gui.px(6)};
  };
  if (auto notice = session_.takeNotice()) {
    notice_ = std::move(*notice);
    noticeTimer_.startFor(notice_.text);
    shell_.noteMessage(notice_.text);
  }
  const auto& preview = session_.preview();
  if (preview && preview->cost.pushes > 0) {
    callout(gui, above(preview->target), scene.visible, describe(preview->cost), palette.text,
            palette.panel);
  } else if (noticeTimer_.running(gui)) {
    callout(gui, above(notice_.cell), scene.visible, notice_.text, palette.warning, palette.panel);
  }
}

}  // namespace nudge::ui
