#include "ui/board/viewport.h"

#include "base/changed.h"
#include "ui/board/cell_painter.h"

namespace nudge::ui {

Scene Viewport::beginDrawing(Gui& gui, Rect area, const SkinPicture* skin) {
  const Rect shown = camera_.viewport();
  const bool arrived = length(shown.min - area.min) + length(shown.max - area.max) < 2;
  const bool resized = changed(window_, gui.screen());
  const bool jumps = arrived || resized || gui.reducesMotion();
  const float share = jumps ? 1 : 1 - std::exp(-18 * gui.seconds());
  if (!jumps) gui.keepGliding();
  wanted_ = area;
  uiScale_ = gui.scale();
  camera_.setViewport({lerp(shown.min, area.min, share), lerp(shown.max, area.max, share)},
                      uiScale_);
  gui.canvas().clip(area);
  return Scene{gui.canvas(), gui.palette(), projection(), area}.wearing(skin);
}

void Viewport::endDrawing(const Scene& scene) const {
  if (cursor_) CellPainter(scene).frame(*cursor_, scene.palette.panel, scene.palette.text);
  scene.canvas.clip(std::nullopt);
}

void Viewport::look(const gesture::Look& look) {
  if (look.zoom != 1) camera_.zoom(look.zoom, look.about - look.pan);
  camera_.pan(look.pan);
}

void Viewport::setCursor(std::optional<Point> cursor) {
  cursor_ = cursor;
  if (cursor) camera_.follow(geometry::centreOf(projection().tiling(), *cursor), 1);
}

std::vector<Vec2> Viewport::reveal(const std::vector<Point>& points) {
  camera_.setViewport(wanted_, uiScale_);
  const auto allInView = [&] {
    return std::ranges::all_of(points,
                               [&](Point p) { return wanted_.contains(projection().centreOf(p)); });
  };
  if (!allInView()) camera_.follow(geometry::centreOf(projection().tiling(), points.front()), 1);
  if (!allInView()) camera_.fit();
  std::vector<Vec2> centres;
  centres.reserve(points.size());
  for (const Point p : points) centres.push_back(projection().centreOf(p));
  return centres;
}

}  // namespace nudge::ui
