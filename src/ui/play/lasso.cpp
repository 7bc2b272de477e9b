#include "ui/play/lasso.h"

#include <algorithm>

#include "grid/geometry.h"

namespace nudge::ui {
namespace {

bool encloses(const std::vector<Vec2>& outline, Vec2 p) {
  bool inside = false;
  Vec2 a = outline.back();
  for (const Vec2 b : outline) {
    if ((a.y > p.y) != (b.y > p.y) && p.x < std::lerp(a.x, b.x, (p.y - a.y) / (b.y - a.y)))
      inside = !inside;
    a = b;
  }
  return inside;
}

// How far along `line` it comes nearest to `p`.
float passingOf(const std::vector<Vec2>& line, Vec2 p) {
  float nearest = length(p - line.front());
  float passing = 0;
  float drawn = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Vec2 start = line[i - 1];
    const Vec2 heading = normalized(line[i] - start);
    const float span = length(line[i] - start);
    const float along = std::clamp(dot(p - start, heading), 0.0F, span);
    if (const float gap = length(p - start - heading * along); gap < nearest) {
      nearest = gap;
      passing = drawn + along;
    }
    drawn += span;
  }
  return passing;
}

}  // namespace

std::vector<Vec2> Lasso::outline() const {
  constexpr float kStraightness = 0.92F;
  constexpr float kMargin = 0.3F;
  const Vec2 a = corners_.front();
  const Vec2 b = corners_.back();
  float drawn = 0;
  for (std::size_t i = 1; i < corners_.size(); ++i) drawn += length(corners_[i] - corners_[i - 1]);
  if (length(b - a) < kStraightness * drawn) return corners_;
  const Rect box = Rect::spanning(a, b).grown(kMargin);
  return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

std::vector<Cell> Lasso::cellsInside(const Grid& grid) const {
  const std::vector<Vec2> loop = outline();
  Rect bounds{loop.front(), loop.front()};
  for (const Vec2 p : loop) {
    bounds = {{std::min(bounds.min.x, p.x), std::min(bounds.min.y, p.y)},
              {std::max(bounds.max.x, p.x), std::max(bounds.max.y, p.y)}};
  }
  std::vector<std::pair<float, Cell>> passed;
  for (const Point p : geometry::pointsTouching(grid.tiling(), bounds).clippedTo(grid.size())) {
    const Vec2 centre = geometry::centreOf(grid.tiling(), p);
    if (encloses(loop, centre)) passed.emplace_back(passingOf(corners_, centre), grid.cellAt(p));
  }
  std::ranges::sort(passed);
  std::vector<Cell> cells;
  cells.reserve(passed.size());
  for (const auto& [passing, cell] : passed) cells.push_back(cell);
  return cells;
}

void Lasso::draw(const Scene& scene, float width) const {
  std::vector<Vec2> line;
  for (const Vec2 corner : outline()) line.push_back(scene.projection.toScreen(corner));
  line.push_back(line.front());
  scene.canvas.stroke(line, width, scene.palette.accent);
}

}  // namespace nudge::ui
