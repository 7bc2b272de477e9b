#include "ui/crates/terrain.h"

#include <fmt/core.h>

#include "ui/board/cell_painter.h"
#include "ui/crates/piece_painter.h"

namespace nudge::ui {

bool Terrain::isFloor(Point p) const { return area_.contains(p); }

std::uint8_t Terrain::wallsAround(Point p) const {
  const auto& sides = geometry::shapeOf(board_.tiling(), p).sides;
  std::uint8_t walls = 0;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Point next = *neighbourOf(board_.tiling(), p, sides[i].across);
    if (board_.size().contains(next) && board_[next].isWall()) walls |= 1U << i;
  }
  return walls;
}

void Terrain::draw(const Scene& scene) const {
  const Palette& palette = scene.palette;
  const Area points = scene.projection.pointsIn(scene.visible, board_.size());
  CellPainter cells(scene);

  for (const Point p : points) {
    if (outside_ == Outside::Shown) cells.tile(p, mix(palette.backdrop, palette.wallSide, 0.25F));
  }
  for (const Point p : points) {
    if (isFloor(p) && cells.detailed()) cells.bed(p, palette.grout);
  }
  for (const Point p : points) {
    if (isFloor(p)) cells.tile(p, palette.floor);
  }
  drawGoals(scene);
  for (const Point p : points) {
    if (board_[p].isWall() && cells.detailed())
      cells.block(p, wallsAround(p), -0.05F, palette.wallSide);
  }
  for (const Point p : points) {
    if (board_[p].isWall()) cells.block(p, wallsAround(p), 0.08F, palette.wallTop);
  }
}

void Terrain::drawGoals(const Scene& scene) const {
  PiecePainter pieces(scene);
  for (const Point p : scene.projection.pointsIn(scene.visible, board_.size())) {
    if (board_[p].isGoal()) pieces.goal(p, board_[p].goalTag);
  }
}

void Terrain::drawCached(const Scene& scene) const {
  constexpr int kSide = 256;
  const Projection& projection = scene.projection;
  const Vec2 size = vec2(kSide, kSide);
  const auto chunkAt = [&](Vec2 screen) {
    const Vec2 at = (screen - projection.origin()) / size;
    return Point{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
  };
  const Rect bounds = geometry::boundsOf(board_.tiling(), board_.size()).grown(0.3F);
  const Area onBoard = Area::spanning(chunkAt(projection.toScreen(bounds.min)),
                                      chunkAt(projection.toScreen(bounds.max)));

  for (const Point chunk : Area::spanning(chunkAt(scene.visible.min), chunkAt(scene.visible.max))) {
    if (!onBoard.contains(chunk)) continue;
    const Vec2 corner = projection.origin() + vec2(chunk.x, chunk.y) * size;
    const std::string key = fmt::format(
        "terrain {} {} {} {} {} {}", key_, projection.unit(), projection.orientation().isMirrored,
        projection.orientation().quarterTurns, scene.palette.backdrop.r, toString(chunk));
    const Picture& picture = scene.canvas.painted(key, {kSide, kSide}, scene.palette.backdrop, [&] {
      draw({scene.canvas, scene.palette, projection.shifted(corner * -1), {{}, size}});
    });
    scene.canvas.draw(picture, corner + size / 2);
  }
}

}  // namespace nudge::ui
