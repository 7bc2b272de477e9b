#include "ui/board/marks.h"

#include <algorithm>

namespace nudge::ui {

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

void drawBadge(const Scene& scene, Point p, std::string_view icon, Color color) {
  const float size = scene.projection.pieceSizeAt(p);
  const Vec2 corner = rounded(scene.projection.centreOf(p) + Vec2{0.3F, -0.34F} * size);
  const float width = 2 * std::round(std::max(0.2F * size, 5.0F));
  scene.canvas.draw("marks/dot", corner, width, color);
  scene.canvas.draw("icons/" + std::string(icon), corner, 2 * std::round(0.36F * width),
                    scene.palette.panel);
}

}  // namespace nudge::ui
