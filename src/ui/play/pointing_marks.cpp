#include "ui/play/pointing_marks.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"

namespace nudge::ui {
namespace {

void drawTargets(const Scene& scene, const Grid& grid, const Selection& selection,
                 const std::vector<Cell>& losingTargets) {
  const Palette& palette = scene.palette;
  const float unit = scene.projection.unit();
  CellPainter cells(scene.canvas, scene.projection);
  const Area visible = scene.projection.pointsIn(scene.visible, grid.size());
  const auto light = [&](Cell cell, const Picture& mark, Color color, float opacity) {
    const Point p = grid.pointOf(cell);
    if (!visible.contains(p)) return;
    cells.tile(p, color.faded(opacity));
    if (cells.detailed()) scene.canvas.draw(mark, scene.projection.centreOf(p), color);
  };

  const Picture& ring = scene.canvas.art("marks/diamond", 0.26F * unit);
  for (const Cell target : selection.farTargets) light(target, ring, palette.detour, 0.2F);
  const Picture& pip = scene.canvas.art("marks/dot", 0.12F * unit);
  const Picture& cross = scene.canvas.art("icons/close", 0.3F * unit);
  CellMap<bool> loses(grid.cellCount());
  for (const Cell target : losingTargets) loses[target] = true;
  for (const Cell target : selection.targets) {
    loses[target] ? light(target, cross, palette.warning, 0.12F)
                  : light(target, pip, palette.accent, 0.24F);
  }
}

void drawSelection(const Scene& scene, const Grid& grid, const Selection& selection,
                   const std::vector<Cell>& losingTargets) {
  const Palette& palette = scene.palette;
  if (selection.piece != Cell::None) drawTargets(scene, grid, selection, losingTargets);
  CellPainter cells(scene.canvas, scene.projection);
  if (selection.piece != Cell::None) cells.tile(grid.pointOf(selection.piece), palette.accent);
  for (const Cell piece : selection.group) cells.tile(grid.pointOf(piece), palette.accent);
  if (selection.asked == Cell::None) return;
  cells.tile(grid.pointOf(selection.asked), palette.accent.faded(0.3F));
  cells.frame(grid.pointOf(selection.asked), palette.accent);
  for (const Cell piece : selection.targets) cells.tile(grid.pointOf(piece), palette.accent);
  for (const Cell piece : selection.farTargets) cells.tile(grid.pointOf(piece), palette.detour);
}

}  // namespace

void drawPointingUnderPieces(const Scene& scene, const PuzzleView& view, const Session& session,
                             const std::vector<Cell>& losingTargets) {
  const Game& game = session.timeline().game();
  const Grid& grid = game.grid();
  if (session.selection()) drawSelection(scene, grid, *session.selection(), losingTargets);
  CellPainter cells(scene.canvas, scene.projection);
  if (const auto& preview = session.preview()) {
    if (preview->target != Cell::None)
      cells.frame(grid.pointOf(preview->target),
                  scene.palette.route.faded(preview->cost.pushes > 0 ? 1 : 0.45F));
    view.drawRoute(scene, game, preview->moves);
  }
  if (const auto& proposal = session.proposal()) {
    for (const Relocation& moved : proposal->relocations) {
      if (moved.role == Role::Cargo && moved.from != moved.to)
        cells.tile(grid.pointOf(moved.to), scene.palette.detour);
    }
    cells.tile(grid.pointOf(proposal->target), scene.palette.accent);
    view.drawRoute(scene, game, proposal->answer.moves);
  }
}

void drawPointingOverPieces(const Scene& scene, const Session& session) {
  if (!session.selection()) return;
  const Selection& selection = *session.selection();
  const Grid& grid = session.timeline().game().grid();
  const Palette& palette = scene.palette;
  for (const Cell piece : selection.group)
    drawBadge(scene, grid.pointOf(piece), "check", palette.accent);
  CellPainter cells(scene.canvas, scene.projection);
  for (const Cell destination : selection.destinations) {
    const Point p = grid.pointOf(destination);
    cells.frame(p, palette.accent);
    scene.canvas.draw("icons/crates", scene.projection.centreOf(p),
                      0.6F * scene.projection.pieceSizeAt(p), palette.accent);
  }
  if (selection.asked == Cell::None) return;
  for (const Cell piece : selection.targets)
    drawBadge(scene, grid.pointOf(piece), "check", palette.accent);
  for (const Cell piece : selection.farTargets)
    drawBadge(scene, grid.pointOf(piece), "assist", palette.detour);
}

std::string promptFor(const Session& session) {
  if (session.proposal()) return session.proposal()->answer.caution + ". Tap again to go ahead";
  if (!session.selection() || session.selection()->piece != Cell::None) return {};
  const Selection& selection = *session.selection();
  if (selection.asked != Cell::None) {
    if (!selection.targets.empty() || !selection.farTargets.empty())
      return "Tap a marked piece to send it there";
    return session.surveying() ? "Looking…" : "Nudge found nothing that can get there";
  }
  if (selection.destinations.empty()) {
    return fmt::format("{} chosen: tap where to, or a ring to pack",
                       counted(selection.group.size(), "crate"));
  }
  return "Tap " + counted(selection.group.size() - selection.destinations.size(), "more cell");
}

}  // namespace nudge::ui
