#pragma once

#include <span>
#include <vector>

#include "grid/point.h"
#include "grid/vec2.h"
#include "ui/gfx/color.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {

// A picture of convex polygons with smooth edges. Only the pixels on an edge take any working out,
// so a large one is made many times faster than from SVG.
class ConvexShapes {
 public:
  // The picture starts transparent. Edges fade towards `rim`, so it is the first polygon's colour.
  ConvexShapes(Size size, Color rim);

  // The colour replaces what was there, so a transparent one cuts a hole.
  void fill(std::span<const Vec2> corners, Color color);
  // A surface that shares the picture's pixels.
  SdlHandle<SDL_Surface> surface();

 private:
  Size size_;
  std::vector<Color> pixels_;
};

}  // namespace nudge::ui
