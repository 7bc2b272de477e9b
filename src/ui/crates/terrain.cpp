#include "ui/crates/terrain.h"

#include <fmt/core.h>

#include "ui/crates/piece_painter.h"
#include "ui/skins/skin_picture.h"

namespace nudge::ui {

void Terrain::draw(const Scene& scene) const {
  const std::unique_ptr<Skin> skin = makeSkin(scene);
  skin->floors(*this);
  drawGoals(scene);
  skin->walls(*this);
}

void Terrain::drawGoals(const Scene& scene, float opacity) const {
  PiecePainter pieces(scene);
  for (const Point p : pointsIn(scene)) {
    if (board_[p].isGoal()) pieces.goal(p, board_[p].goalTag, opacity);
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

  std::vector<Canvas::Painting> paintings;
  std::vector<Vec2> centres;
  for (const Point chunk : Area::spanning(chunkAt(scene.visible.min), chunkAt(scene.visible.max))) {
    // A skin has a background all round the board.
    if (scene.skin == nullptr && !onBoard.contains(chunk)) continue;
    const Vec2 corner = projection.origin() + vec2(chunk.x, chunk.y) * size;
    const std::string key = fmt::format(
        "terrain {} {} {} {} {} {} {}", key_, scene.skin != nullptr ? scene.skin->key() : 0,
        projection.unit(), projection.orientation().isMirrored,
        projection.orientation().quarterTurns, scene.palette.backdrop.r, toString(chunk));
    const auto paint = [&, corner](Canvas& canvas) {
      draw({canvas, scene.palette, projection.shifted(corner * -1), {{}, size}, scene.skin});
    };
    paintings.push_back({key, {kSide, kSide}, scene.palette.backdrop, paint});
    centres.push_back(corner + size / 2);
  }
  scene.canvas.paintAhead(paintings);
  for (std::size_t index = 0; index < paintings.size(); ++index)
    scene.canvas.draw(scene.canvas.painted(paintings[index]), centres[index]);
}

}  // namespace nudge::ui
