#include "ui/play/board_cursor.h"

#include <algorithm>
#include <utility>

#include "ui/board/cell_painter.h"
#include "ui/play/strokes.h"
#include "ui/shell/viewport_commands.h"

namespace nudge::ui {
namespace {

std::pair<float, float> readingOrderOf(const Projection& projection, Point p) {
  const Vec2 at = projection.anchorOf(p);
  return {at.y, at.x};
}

}  // namespace

Point BoardCursor::place() const {
  return viewport_.cursor() ? *viewport_.cursor()
                            : geometry::pointAt(game().grid().tiling(), view_.focusOf({game()}));
}

Commands BoardCursor::commands() {
  const auto preview = [this] { this->preview(); };
  if (!viewport_.cursor()) {
    return joined({{{CommandId::ShowCursor, [this] { viewport_.setCursor(place()); }}},
                   followedBy(preview, jumpCommands())});
  }
  return joined({drag_.from != Cell::None ? dragCommands() : tapCommands(),
                 followedBy(preview, joined({cursorCommands(viewport_, viewport_.camera().board()),
                                             jumpCommands()}))});
}

Commands BoardCursor::tapCommands() {
  const auto putAway = [this] {
    hide();
    level_.submit(intent::Command::Deselect);
  };
  const auto beginDrag = [this] {
    drag_ = {cell(), cell(), {place()}};
    level_.submit(intent::Grab{Cell::None});
  };
  Commands commands{{CommandId::TapAtCursor, [this] { level_.submit(intent::Tap{cell()}); }},
                    {CommandId::HoldAtCursor, [this] { level_.submit(intent::Hold{cell()}); }},
                    {CommandId::HideCursor, putAway}};
  if (game().planner().traits().drawsByDragging)
    commands.push_back({CommandId::BeginDrag, beginDrag});
  return commands;
}

Commands BoardCursor::dragCommands() {
  const auto cancel = [this] {
    drag_ = {};
    level_.submit(intent::Command::Deselect);
  };
  return {{CommandId::EndDrag, [this] { level_.submit(intent::Drop{std::exchange(drag_, {})}); }},
          {CommandId::Cancel, cancel}};
}

void BoardCursor::hide() {
  viewport_.setCursor(std::nullopt);
  drag_ = {};
}

void BoardCursor::drawDrag(const Scene& scene) const {
  CellPainter cells(scene);
  for (const Point p : drag_.path) cells.tile(p, scene.palette.accent.faded(0.3F));
}

Commands BoardCursor::jumpCommands() {
  const auto toward = [this](CommandId id, Vec2 heading) {
    return Command{
        .id = id, .action = [this, heading] { jumpToward(heading); }, .heading = heading};
  };
  return {{CommandId::NextStop, [this] { jumpInOrder(true); }},
          {CommandId::PreviousStop, [this] { jumpInOrder(false); }},
          toward(CommandId::JumpLeft, {-1, 0}),
          toward(CommandId::JumpRight, {1, 0}),
          toward(CommandId::JumpUp, {0, -1}),
          toward(CommandId::JumpDown, {0, 1})};
}

std::vector<Point> BoardCursor::stops() const {
  const Grid& grid = game().grid();
  const std::optional<Selection>& selection = level_.session().selection();
  std::vector<Point> stops;
  if (selection && !selection->targets.empty()) {
    const auto isLandmark = [&](Target target) { return view_.isLandmark(target.cell); };
    const bool hasLandmarks =
        selection->piece != Cell::None && std::ranges::any_of(selection->targets, isLandmark);
    for (const Target target : selection->targets) {
      if (!hasLandmarks || isLandmark(target)) stops.push_back(grid.pointOf(target.cell));
    }
  } else {
    const bool hasGroup = selection && !selection->group.empty();
    for (const Point p : pointsOf(viewport_.camera().board())) {
      const Cell cell = grid.cellAt(p);
      if (game().planner().pieceAt(cell) == Role::Cargo || (hasGroup && view_.isLandmark(cell)))
        stops.push_back(p);
    }
  }
  std::ranges::sort(stops, {}, [projection = viewport_.projection()](Point p) {
    return readingOrderOf(projection, p);
  });
  return stops;
}

// A cursor that was hidden comes up on the nearest stop.
void BoardCursor::jumpInOrder(bool isForward) {
  std::vector<Point> all = stops();
  const Point here = place();
  if (all.empty()) return viewport_.setCursor(here);
  if (!viewport_.cursor()) {
    return viewport_.setCursor(std::ranges::min(
        all, {}, [&](Point p) { return stepsBetween(game().grid().tiling(), here, p); }));
  }
  if (!isForward) std::ranges::reverse(all);
  const Projection projection = viewport_.projection();
  const auto next = std::ranges::find_if(all, [&](Point p) {
    return p != here &&
           (readingOrderOf(projection, p) > readingOrderOf(projection, here)) == isForward;
  });
  viewport_.setCursor(next != all.end() ? *next : all.front());
}

// Straying from the heading counts double.
void BoardCursor::jumpToward(Vec2 heading) {
  const Projection projection = viewport_.projection();
  const Point here = place();
  Point best = here;
  float least = std::numeric_limits<float>::max();
  for (const Point p : stops()) {
    const Vec2 way = projection.anchorOf(p) - projection.anchorOf(here);
    const float cost = dot(way, heading) + 2 * std::abs(dot(way, perpendicular(heading)));
    if (dot(way, heading) <= 0 || cost >= least) continue;
    least = cost;
    best = p;
  }
  viewport_.setCursor(best);
}

void BoardCursor::preview() {
  if (drag_.from == Cell::None) return level_.pointAlong({.to = cell()});
  extendStroke(drag_, place(), cell());
  level_.pointAlong(drag_);
}

}  // namespace nudge::ui
