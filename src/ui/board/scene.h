#pragma once

#include "ui/board/projection.h"
#include "ui/gfx/canvas.h"
#include "ui/gfx/palette.h"

namespace nudge::ui {

// All that is needed to draw on a board.
struct Scene {
  Canvas& canvas;
  const Palette& palette;
  Projection projection;
  Rect visible;
};

}  // namespace nudge::ui
