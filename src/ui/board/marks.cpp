#include "ui/board/marks.h"

#include <algorithm>

#include "ui/board/cell_painter.h"

namespace nudge::ui {
namespace {

float widthOfCasing(const Scene& scene) {
  return std::max(1.0F, std::round(0.025F * scene.projection.unit()));
}

// Has `draw` make its lines, of some width and colour: on a skin first wider, as their casing.
template <class Draw>
void drawCased(const Scene& scene, float width, Color color, Draw draw) {
  if (const auto casing = scene.casing()) draw(width + 2 * widthOfCasing(scene), *casing);
  draw(width, color);
}

Rect drawBadgeDisc(const Scene& scene, Point p, Color color) {
  const float size = scene.projection.pieceSizeAt(p);
  const Vec2 corner = rounded(scene.projection.centreOf(p) + Vec2{0.3F, -0.34F} * size);
  const float width = 2 * std::round(std::max(0.2F * size, 5.0F));
  drawCasing(scene, corner, width);
  scene.canvas.draw("marks/dot", corner, width, color);
  return Rect::around(corner, {width, width});
}

}  // namespace

void drawNumber(Canvas& canvas, Vec2 centre, float size, std::size_t number, Color color) {
  const std::string digits = std::to_string(number);
  const auto count = static_cast<float>(digits.size());
  const float height = size * std::min(0.36F, 0.62F / count);
  const float pitch = 0.62F * height;
  Vec2 at = centre - Vec2{pitch * (count - 1) / 2, 0};
  for (const char digit : digits) {
    canvas.draw(std::string("digits/") + digit, at, height, color);
    at.x += pitch;
  }
}

void drawCasing(const Scene& scene, Vec2 centre, float size, float opacity) {
  if (const auto casing = scene.casing())
    scene.canvas.draw("marks/dot", centre, size + 2 * widthOfCasing(scene), casing->faded(opacity));
}

void drawArrow(const Scene& scene, std::span<const Vec2> line, Color color, Weight weight) {
  if (line.size() < 2) return;
  const float unit = scene.projection.unit();
  const Vec2 heading = normalized(line.back() - line[line.size() - 2]);
  const float scale = weight == Weight::Thin ? 0.55F : 1;
  drawCased(scene, 0.08F * scale * unit, color, [&](float width, Color ink) {
    if (weight != Weight::Dotted) scene.canvas.stroke(line, width, ink);
    scene.canvas.arrowhead(line.back(), heading, 0.16F * scale * unit, width, ink);
  });
  for (std::size_t i = 1; weight == Weight::Dotted && i < line.size(); ++i)
    drawDots(scene, line[i - 1], line[i], color);
}

void drawDots(const Scene& scene, Vec2 from, Vec2 to, Color color) {
  const float unit = scene.projection.unit();
  const Picture& dot = scene.canvas.art("marks/dot", std::max(2.0F, 0.07F * unit));
  const int count = 1 + static_cast<int>(length(to - from) / (0.2F * unit));
  for (int index = 1; index <= count; ++index)
    scene.canvas.draw(dot, lerp(from, to, static_cast<float>(index) / static_cast<float>(count)),
                      color);
}

void drawFootstep(const Scene& scene, Vec2 from, Vec2 to, Color color) {
  const float unit = scene.projection.unit();
  drawCased(scene, std::max(2.0F, 0.04F * unit), color, [&](float width, Color ink) {
    scene.canvas.arrowhead(lerp(from, to, 0.7F), normalized(to - from), 0.08F * unit, width, ink);
  });
}

Color colorOfGroup(std::size_t number) {
  constexpr std::array kColors{rgb(0x4F8FE8), rgb(0xE0566B), rgb(0x9D6FE0), rgb(0x1FA39A),
                               rgb(0xD9722B), rgb(0xD45CB8), rgb(0x7F9A2B), rgb(0x6B7A99)};
  return kColors[(number + kColors.size() - 1) % kColors.size()];
}

void drawGroupMark(const Scene& scene, Vec2 centre, float size, std::size_t number) {
  scene.canvas.draw("marks/dot", centre, size, colorOfGroup(number));
  drawNumber(scene.canvas, centre, 1.9F * size, number, kWhite);
}

void drawBadge(const Scene& scene, Point p, std::string_view icon, Color color) {
  const Rect disc = drawBadgeDisc(scene, p, color);
  scene.canvas.draw("icons/" + std::string(icon), disc.centre(),
                    2 * std::round(0.36F * disc.width()), scene.palette.panel);
}

void drawBadge(const Scene& scene, Point p, std::size_t number, Color color) {
  const Rect disc = drawBadgeDisc(scene, p, color);
  drawNumber(scene.canvas, disc.centre(), 1.9F * disc.width(), number, scene.palette.panel);
}

void drawDeadCells(const Scene& scene, const Grid& grid, std::span<const Cell> dead) {
  CellPainter cells(scene);
  const Area visible = scene.projection.pointsIn(scene.visible, grid.size());
  const Picture& hatching = scene.canvas.art("marks/hatching", 0.5F * scene.projection.unit());
  for (const Cell cell : dead) {
    const Point p = grid.pointOf(cell);
    if (!visible.contains(p)) continue;
    cells.tile(p, kBlack.faded(scene.palette.isLight ? 0.12F : 0.3F));
    if (cells.detailed())
      scene.canvas.draw(hatching, scene.projection.centreOf(p),
                        scene.palette.text.faded(scene.skin != nullptr ? 0.7F : 0.3F));
  }
}

void drawPlaceOfManoeuvre(const Scene& scene, Point p) {
  const float size = scene.projection.pieceSizeAt(p);
  const Vec2 corner = rounded(scene.projection.centreOf(p) + Vec2{-0.36F, -0.36F} * size);
  const float width = 2 * std::round(0.13F * size);
  scene.canvas.draw("marks/dot", corner, width, scene.palette.panel.faded(0.8F));
  scene.canvas.draw("icons/repeat", corner, 2 * std::round(0.38F * width), scene.palette.known);
}

void drawObstacle(const Scene& scene, Point p) {
  CellPainter(scene).frame(p, scene.palette.warning);
  drawBadge(scene, p, "warning", scene.palette.warning);
}

}  // namespace nudge::ui
