#include "ui/debugger/search_marks.h"

#include <fmt/core.h>

#include "ui/board/cell_painter.h"

namespace nudge::ui {
namespace {

// Ever lighter as well as warmer, so that it also reads without colour.
Color heatOf(float share) {
  constexpr std::array kRamp{rgb(0x3D4FC4), rgb(0xB04AA8), rgb(0xF07C4A), rgb(0xF8E060)};
  const float along = std::min(share, 0.999F) * (kRamp.size() - 1);
  const auto index = static_cast<std::size_t>(along);
  return mix(kRamp[index], kRamp[index + 1], along - static_cast<float>(index));
}

// A skin's own colours would change those of the search.
float opacityIn(const Scene& scene) { return scene.skin != nullptr ? 0.85F : 0.45F; }

// In a corner and on a disc, so that it can be read on top of a crate.
void drawFigureIn(const Scene& scene, Point p, std::size_t figure) {
  constexpr float kSmallestWithFigure = 20;
  const float size = scene.projection.pieceSizeAt(p);
  if (size < kSmallestWithFigure) return;
  const float disc = std::max(0.32F * size, 0.8F * kSmallestWithFigure);
  const Vec2 centre = scene.projection.centreOf(p) + Vec2{-0.48F, 0.48F} * (size - disc);
  scene.canvas.draw("marks/dot", centre, disc, scene.palette.panel.faded(0.85F));
  drawNumber(scene.canvas, centre, 1.8F * disc, figure, scene.palette.text);
}

}  // namespace

void SearchMarks::follow() {
  costs_ = CellMap<std::uint32_t>(grid_.cellCount(), kUnreached);
  isQueued_ = CellMap<bool>(grid_.cellCount());
  highestCost_ = 1;
  for (std::size_t index = 0; index < trace().nodes().size(); ++index) {
    const Trace::Node& node = trace().nodes()[index];
    const bool wasQueued = node.fate != Trace::Fate::Rejected || node.settled > node.added;
    if (node.method != replay_.method() || !wasQueued || !node.purpose.empty() ||
        node.cell == Cell::None)
      continue;
    const std::uint32_t cost = story_.measure(static_cast<NodeId>(index), node.cost);
    highestCost_ = std::max(highestCost_, cost);
    if (node.added <= replay_.tick()) costs_[node.cell] = std::min(costs_[node.cell], cost);
  }
  for (const NodeId waiting : replay_.queue()) isQueued_[trace()[waiting].cell] = true;
  spread_ = replay_.phase() == Phase::Walk && !replay_.isInsideWalk() ? 0 : 1;
}

bool SearchMarks::spread(float seconds) {
  constexpr float kSecondsToSpread = 0.6F;
  spread_ = std::min(spread_ + seconds / kSecondsToSpread, 1.0F);
  return isSpreading();
}

std::size_t SearchMarks::wavesShown() const {
  const auto all = static_cast<float>(replay_.walk()->waves.size());
  return replay_.isInsideWalk() ? replay_.position() + 1
                                : static_cast<std::size_t>(std::ceil(spread_ * all));
}

void SearchMarks::drawCosts(const Scene& scene) const {
  CellPainter cells(scene);
  for (const Point p : scene.projection.pointsIn(scene.visible, grid_.size())) {
    const std::uint32_t cost = costs_[grid_.cellAt(p)];
    if (cost == kUnreached) continue;
    cells.tile(p, heatOf(static_cast<float>(cost) / static_cast<float>(highestCost_))
                      .faded(opacityIn(scene)));
    if (cells.detailed() && isQueued_[grid_.cellAt(p)]) cells.frame(p, scene.palette.quietText);
  }
}

void SearchMarks::drawWaves(const Scene& scene) const {
  const Trace::InnerWalk& walk = *replay_.walk();
  const Area visible = scene.projection.pointsIn(scene.visible, grid_.size());
  CellPainter cells(scene);
  const std::size_t shown = wavesShown();
  for (std::size_t wave = 0; wave < shown; ++wave) {
    for (const Cell cell : walk.waves[wave]) {
      const Point p = grid_.pointOf(cell);
      if (!visible.contains(p)) continue;
      cells.tile(p,
                 scene.palette.accent.faded(opacityIn(scene) * (wave + 1 == shown ? 1.1F : 0.6F)));
    }
  }
  if (walk.opened != Cell::None) cells.frame(grid_.pointOf(walk.opened), scene.palette.success);
  const Point closed = grid_.pointOf(trace()[replay_.candidate()].cell);
  cells.tile(closed, scene.palette.warning.faded(0.5F));
  cells.frame(closed, scene.palette.warning);
}

void SearchMarks::drawUnderPieces(const Scene& scene, const PuzzleView& view,
                                  const Game& origin) const {
  replay_.phase() == Phase::Walk ? drawWaves(scene) : drawCosts(scene);
  view.drawGoals(scene, origin);
  for (std::size_t i = 0; i < trace().milestones().size(); ++i) {
    const Point p = grid_.pointOf(trace().milestones()[i]);
    const float size = scene.projection.pieceSizeAt(p);
    scene.canvas.draw("marks/dot", scene.projection.centreOf(p), 0.7F * size, scene.palette.panel);
    drawNumber(scene.canvas, scene.projection.centreOf(p), 1.3F * size, i + 1, scene.palette.text);
  }
}

void SearchMarks::drawSides(const Scene& scene) const {
  const std::size_t shown = wavesShown();
  for (const auto& [cell, steps] : replay_.walk()->sides) {
    const bool isOver = shown == replay_.walk()->waves.size();
    const bool isReached = steps && *steps < shown;
    drawBadge(scene, grid_.pointOf(cell),
              isReached ? "check"
              : isOver  ? "close"
                        : "waiting",
              isOver && !isReached ? scene.palette.warning : scene.palette.accent);
  }
}

void SearchMarks::drawVerdicts(const Scene& scene) const {
  for (const NodeId child : tree_.childrenOf(replay_.candidate())) {
    const Trace::Node& node = trace()[child];
    if (node.cell == Cell::None || node.added > replay_.tick() || node.method != replay_.method() ||
        !node.purpose.empty())
      continue;
    const bool isRejected = node.fate == Trace::Fate::Rejected && node.settled == node.added;
    drawBadge(scene, grid_.pointOf(node.cell), isRejected ? "close" : "add",
              isRejected ? scene.palette.warning : scene.palette.success);
  }
}

void SearchMarks::drawFigures(const Scene& scene) const {
  const Area visible = scene.projection.pointsIn(scene.visible, grid_.size());
  if (replay_.phase() != Phase::Walk) {
    for (const Point p : visible) {
      if (const std::uint32_t cost = costs_[grid_.cellAt(p)]; cost != kUnreached)
        drawFigureIn(scene, p, cost);
    }
    return;
  }
  for (std::size_t wave = 0, shown = wavesShown(); wave < shown; ++wave) {
    for (const Cell cell : replay_.walk()->waves[wave]) {
      if (visible.contains(grid_.pointOf(cell))) drawFigureIn(scene, grid_.pointOf(cell), wave);
    }
  }
}

void SearchMarks::drawOverPieces(const Scene& scene) const {
  drawFigures(scene);
  if (replay_.phase() == Phase::Walk) drawSides(scene);
  if (replay_.phase() == Phase::Judge) drawVerdicts(scene);
}

void SearchMarks::drawLegend(Gui& gui, Rect rect) const {
  if (trace().nodes().empty()) return;
  const Palette& palette = gui.palette();
  const Vec2 swatch{gui.px(13), gui.px(13)};
  const auto say = [&](std::string_view text) {
    gui.note(cutLeft(rect, gui.measure(text, Font::Small).x + gui.px(7)), text);
  };
  const auto place = [&] { return Rect::around(cutLeft(rect, gui.px(21)).centre(), swatch); };
  const auto frame = [&](Color color, std::string_view text) {
    gui.outline(place(), color, 3, 2);
    say(text);
  };
  if (replay_.phase() == Phase::Walk) {
    gui.box(place(), palette.accent.faded(0.6F), 3);
    say("steps");
    gui.box(place(), palette.accent, 7);
    say("a side to reach");
    frame(palette.warning, "closed");
    if (replay_.walk()->opened != Cell::None) frame(palette.success, "open");
    return;
  }
  constexpr std::size_t kShades = 6;
  const Rect ramp = cutLeft(rect, gui.px(42));
  for (std::size_t shade = 0; shade < kShades; ++shade) {
    const Rect part = columnOf(ramp, shade, kShades);
    gui.box(Rect::around(part.centre(), {part.width(), swatch.y}),
            heatOf(static_cast<float>(shade) / (kShades - 1)));
  }
  cutLeft(rect, gui.px(5));
  const NodeId some = replay_.candidate() != NodeId::None ? replay_.candidate() : NodeId{};
  say(fmt::format("cost: 0 to {} {}", highestCost_, story_.unitOf(some).plural));
  frame(palette.quietText, "in the queue");
}

}  // namespace nudge::ui
