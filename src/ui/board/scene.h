#pragma once

#include "ui/board/projection.h"
#include "ui/gfx/canvas.h"
#include "ui/gfx/palette.h"

namespace nudge::ui {

class SkinPicture;

// All that is needed to draw on a board.
struct Scene {
  Canvas& canvas;
  Palette palette;
  Projection projection;
  Rect visible;
  const SkinPicture* skin = nullptr;

  // The scene in a skin, if that is not null, and with colours for marks that suit its floor.
  Scene wearing(const SkinPicture* picture) const;
  // A skin can have any colour anywhere, so on one each mark has an edge in a colour that stands
  // out against its own.
  std::optional<Color> casing() const {
    return skin != nullptr ? std::optional(palette.panel) : std::nullopt;
  }
};

}  // namespace nudge::ui
