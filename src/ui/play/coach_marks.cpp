#include "ui/play/coach_marks.h"

#include "ui/board/cell_painter.h"

namespace nudge::ui {

std::optional<Notice> mishapIn(const LevelInPlay& level) {
  const Deadlock* deadlock = level.coach().warning();
  const bool isLatest =
      deadlock != nullptr && deadlock->move + 1 == level.timeline().history().cursor();
  return isLatest && deadlock->spot != Cell::None
             ? std::optional(Notice{deadlock->spot, deadlock->reason})
             : std::nullopt;
}

void drawAdviceUnderPieces(const Scene& scene, const PuzzleView& view, const LevelInPlay& level) {
  const Game& game = level.game();
  const Hinter& hinter = level.coach().hinter();
  CellPainter cells(scene);
  // A selected piece has crosses there instead.
  if (!level.session().selection()) drawDeadCells(scene, game.grid(), level.coach().deadCells());
  if (hinter.piece() != Cell::None)
    cells.tile(game.grid().pointOf(hinter.piece()), scene.palette.goal);
  if (const std::optional<Notice> notice = mishapIn(level))
    cells.frame(game.grid().pointOf(notice->cell), scene.palette.warning);
  if (hinter.step() == Hinter::Step::WhereTo) {
    cells.frame(game.grid().pointOf(hinter.relocation().to), scene.palette.goal);
    view.drawRoute(scene, game, hinter.nextPlan(), {});
  }
  if (const Deadlock* deadlock = level.coach().warning()) {
    for (const Cell cell : deadlock->culprits) {
      if (game.planner().pieceAt(cell) == Role::Cargo)
        cells.tile(game.grid().pointOf(cell), scene.palette.warning);
    }
  }
}

void drawAdviceOverPieces(const Scene& scene, const LevelInPlay& level) {
  const Game& game = level.game();
  const Hinter& hinter = level.coach().hinter();
  if (hinter.piece() != Cell::None) {
    const Point piece = game.grid().pointOf(hinter.piece());
    CellPainter(scene).frame(piece, scene.palette.text);
    drawBadge(scene, piece, "hint", scene.palette.text);
  }
  if (const Deadlock* deadlock = level.coach().warning()) {
    for (const Cell cell : deadlock->culprits) {
      if (game.planner().pieceAt(cell) == Role::Cargo)
        drawBadge(scene, game.grid().pointOf(cell), "close", scene.palette.warning);
    }
  }
}

}  // namespace nudge::ui
