#pragma once

#include <functional>

#include "library/campaign/scenery.h"
#include "ui/board/camera.h"
#include "ui/board/scene.h"

namespace nudge::ui {

// The ground and the props round a board. They keep their size in a zoom, and move with the board.
struct Surroundings {
  // Of a window's width and height, the most that a board takes if it has surroundings.
  static constexpr float kShareOfBoard = 0.75F;

  const Scenery& scenery;
  const Camera& camera;
  Rect window;
  std::uint64_t seed;  // Each level has its own arrangement.
  // Whether the board has anything on a cell that is within its size.
  std::function<bool(Point)> isBuiltOn;

  void draw(const Scene& scene) const;
};

}  // namespace nudge::ui
