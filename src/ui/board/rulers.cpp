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
  cutLeft(area, sizeOfRulerLabel(gui).x);
  cutTop(area, sizeOfRulerLabel(gui).y);
  return area;
}

void drawRulers(Gui& gui, const Scene& scene, Size board) {
  const Projection& projection = scene.projection;
  const Rect& view = scene.visible;
  const Vec2 label = sizeOfRulerLabel(gui);
  const Vec2 corner = projection.regionOnScreen(geometry::boundsOf(projection.tiling(), board)).min;
  const Vec2 edge =
      Vec2{std::max(corner.x - gui.px(4), view.min.x), std::max(corner.y - gui.px(8), view.min.y)} -
      label / 2;
  const auto drawRuler = [&](Point step, int count, bool isAlongTop) {
    const float cell = length(projection.anchorOf(step * 2) - projection.anchorOf({})) / 2;
    const float room =
        isAlongTop ? gui.measure(std::to_string(count), Font::Small).x + gui.px(6) : label.y;
    for (int number = 0; number < count; number += strideFor(room, cell)) {
      const Vec2 at = projection.anchorOf(step * number);
      if (!view.contains(isAlongTop ? Vec2{at.x, view.min.y} : Vec2{view.min.x, at.y})) continue;
      const Vec2 centre = isAlongTop ? Vec2{at.x, edge.y} : Vec2{edge.x, at.y};
      const std::string text = std::to_string(number);
      // A bare number could not be read on every skin's background.
      if (scene.skin != nullptr)
        gui.box(Rect::around(centre, {gui.measure(text, Font::Small).x + gui.px(6), label.y}),
                gui.palette().backdrop, 4);
      gui.note(Rect::around(centre, label), text, Align::Centre);
    }
  };
  const bool isTurned = projection.orientation().swapsAxes();
  drawRuler({1, 0}, board.width, !isTurned);
  drawRuler({0, 1}, board.height, isTurned);
}

}  // namespace nudge::ui
