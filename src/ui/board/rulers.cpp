#include "ui/board/rulers.h"

#include <algorithm>
#include <string>

namespace nudge::ui {
namespace {

Vec2 sizeOfRulerLabel(const Gui& gui) { return {gui.px(28), gui.px(18)}; }

// Every how many cells there is room for a number.
int strideFor(float labelLength, float cellLength) {
  for (const int stride : {1, 2, 5, 10, 20, 50}) {
    if (static_cast<float>(stride) * cellLength >= labelLength) return stride;
  }
  return 100;
}

}  // namespace

Rect insideRulers(const Gui& gui, Rect area) {
  return {area.min + sizeOfRulerLabel(gui), area.max};
}

void drawRulers(Gui& gui, const Scene& scene, Size board) {
  const Projection& projection = scene.projection;
  const Rect& view = scene.visible;
  const Vec2 label = sizeOfRulerLabel(gui);
  const Vec2 corner = projection.toScreen(geometry::boundsOf(projection.tiling(), board).min);
  const Vec2 edge =
      Vec2{std::max(corner.x - gui.px(4), view.min.x), std::max(corner.y - gui.px(8), view.min.y)} -
      label / 2;
  const Vec2 cell = (projection.anchorOf({2, 2}) - projection.anchorOf({})) / 2;
  const auto write = [&](int number, Vec2 centre) {
    gui.text(Rect::around(centre, label), std::to_string(number),
             {Font::Small, Align::Centre, scene.palette.quietText});
  };
  const float widest = gui.measure(std::to_string(board.width), Font::Small).x + gui.px(6);
  for (int x = 0; x < board.width; x += strideFor(widest, cell.x)) {
    const float at = projection.centreOf({x, 0}).x;
    if (at >= view.min.x && at < view.max.x) write(x, {at, edge.y});
  }
  for (int y = 0; y < board.height; y += strideFor(label.y, cell.y)) {
    const float at = projection.anchorOf({0, y}).y;
    if (at >= view.min.y && at < view.max.y) write(y, {edge.x, at});
  }
}

}  // namespace nudge::ui
