#include "ui/play/pointing_marks.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"

namespace nudge::ui {
namespace {

// How what a plan does to the other pieces is shown. The shape says it as well as the colour.
struct Style {
  Color color;
  std::string_view mark;
  float markSize;
  std::string_view badge;
  bool isOnDisc = false;  // A mark of thin lines is otherwise lost among those of a goal.
};

Style styleOf(OtherPieces others, const Palette& palette) {
  if (others == OtherPieces::Stay) return {palette.accent, "marks/dot", 0.12F, "check"};
  if (others == OtherPieces::Known) return {palette.known, "icons/repeat", 0.24F, "repeat", true};
  return {palette.detour, "marks/diamond", 0.26F, "assist"};
}

void drawTargets(const Scene& scene, const PuzzleView& view, const Grid& grid,
                 const Selection& selection, std::span<const Cell> losingTargets) {
  const float unit = scene.projection.unit();
  CellPainter cells(scene);
  const Area visible = scene.projection.pointsIn(scene.visible, grid.size());
  CellMap<bool> loses(grid.cellCount());
  for (const Cell target : losingTargets) loses[target] = true;
  const auto light = [&](const Style& style, float opacity, auto isMeant) {
    const Picture& mark = scene.canvas.art(style.mark, style.markSize * unit);
    for (const Target target : selection.targets) {
      if (!isMeant(target)) continue;
      const Point p = grid.pointOf(target.cell);
      if (!visible.contains(p)) continue;
      cells.tile(p, style.color.faded(opacity));
      if (!cells.detailed()) continue;
      // The tint and the mark could hide a skin's goal.
      if (scene.skin != nullptr && view.isLandmark(target.cell)) cells.frame(p, scene.palette.goal);
      const Vec2 centre = scene.projection.centreOf(p);
      drawCasing(scene, centre, (style.isOnDisc ? 0.32F : style.markSize) * unit);
      if (style.isOnDisc) scene.canvas.draw("marks/dot", centre, 0.32F * unit, style.color);
      scene.canvas.draw(mark, centre, style.isOnDisc ? scene.palette.panel : style.color);
    }
  };
  for (const OtherPieces others :
       {OtherPieces::Stay, OtherPieces::Known, OtherPieces::Return, OtherPieces::Move}) {
    light(styleOf(others, scene.palette), 0.24F,
          [&](Target target) { return target.others == others && !loses[target.cell]; });
  }
  light({scene.palette.warning, "icons/close", 0.3F, {}, scene.skin != nullptr}, 0.12F,
        [&](Target target) { return loses[target.cell]; });
}

void drawSelection(const Scene& scene, const PuzzleView& view, const Grid& grid,
                   const Selection& selection, std::span<const Cell> losingTargets) {
  const Palette& palette = scene.palette;
  if (selection.piece != Cell::None) drawTargets(scene, view, grid, selection, losingTargets);
  CellPainter cells(scene);
  if (selection.piece != Cell::None) cells.tile(grid.pointOf(selection.piece), palette.accent);
  for (const Cell piece : selection.group) cells.tile(grid.pointOf(piece), palette.accent);
  if (selection.asked == Cell::None) return;
  cells.tile(grid.pointOf(selection.asked), palette.accent.faded(0.3F));
  cells.frame(grid.pointOf(selection.asked), palette.accent);
  for (const Target piece : selection.targets)
    cells.tile(grid.pointOf(piece.cell), styleOf(piece.others, palette).color);
}

// Marks chosen cells, with numbers if the order in which they were chosen is the order of play.
void drawChoices(const Scene& scene, const Session& session, const std::vector<Cell>& cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Point p = session.timeline().game().grid().pointOf(cells[i]);
    session.planOptions().findsOrder ? drawBadge(scene, p, "check", scene.palette.accent)
                                     : drawBadge(scene, p, i + 1, scene.palette.accent);
  }
}

}  // namespace

void drawPointingUnderPieces(const Scene& scene, const PuzzleView& view, const Session& session,
                             const Losses& losses) {
  const Game& game = session.timeline().game();
  const Grid& grid = game.grid();
  if (session.selection()) drawSelection(scene, view, grid, *session.selection(), losses.targets);
  CellPainter cells(scene);
  const Area visible = scene.projection.pointsIn(scene.visible, grid.size());
  for (const Cell cell : session.walkable()) {
    if (visible.contains(grid.pointOf(cell)))
      cells.tile(grid.pointOf(cell), scene.palette.accent.faded(0.3F));
  }
  if (const auto& preview = session.preview()) {
    if (preview->target != Cell::None)
      cells.frame(grid.pointOf(preview->target),
                  losses.preview ? scene.palette.warning
                                 : scene.palette.route.faded(preview->cost.pushes > 0 ? 1 : 0.45F));
    for (const Cell piece : preview->steppingAside)
      cells.tile(grid.pointOf(piece), styleOf(preview->others, scene.palette).color);
    view.drawRoute(scene, game, preview->moves,
                   {preview->piece, session.options().warnings == Warnings::All, losses.preview});
  }
  if (const auto& proposal = session.proposal()) {
    for (const Relocation& moved : proposal->relocations) {
      if (moved.role == Role::Cargo && moved.from != moved.to)
        cells.tile(grid.pointOf(moved.to), scene.palette.detour);
    }
    cells.tile(grid.pointOf(proposal->target), scene.palette.accent);
    view.drawRoute(scene, game, proposal->answer.moves, {});
  }
}

void drawPointingOverPieces(const Scene& scene, const Session& session) {
  const Grid& grid = session.timeline().game().grid();
  const Palette& palette = scene.palette;
  const Area visible = scene.projection.pointsIn(scene.visible, grid.size());
  for (const Cell place : session.placesOfManoeuvres()) {
    if (visible.contains(grid.pointOf(place))) drawPlaceOfManoeuvre(scene, grid.pointOf(place));
  }
  if (const auto& preview = session.preview()) {
    const Style style = styleOf(preview->others, palette);
    for (const Cell piece : preview->steppingAside)
      drawBadge(scene, grid.pointOf(piece), style.badge, style.color);
  }
  if (!session.selection()) return;
  const Selection& selection = *session.selection();
  CellPainter cells(scene);
  // A skin's crate may hide all of its cell.
  if (scene.skin != nullptr && selection.piece != Cell::None)
    cells.frame(grid.pointOf(selection.piece), palette.accent);
  for (const Cell cell : selection.destinations) cells.frame(grid.pointOf(cell), palette.accent);
  drawChoices(scene, session, selection.group);
  drawChoices(scene, session, selection.destinations);
  if (selection.asked == Cell::None) return;
  for (const Target piece : selection.targets) {
    const Style style = styleOf(piece.others, palette);
    drawBadge(scene, grid.pointOf(piece.cell), style.badge, style.color);
  }
}

std::string costOfPreview(const Session& session, const Losses& losses) {
  const std::optional<Preview>& preview = session.preview();
  const Scoring scoring = session.timeline().game().scoring();
  if (!preview || scoring.progressIn(preview->cost) == 0) return {};
  const std::size_t aside = preview->steppingAside.size();
  return scoring.describe(preview->cost) +
         (aside == 0 ? ""
                     : fmt::format("  ·  {} {}", counted(aside, "other"),
                                   preview->isRelay ? "in a relay" : "aside and back")) +
         (losses.preview ? "  ·  loses the level" : "");
}

}  // namespace nudge::ui
