#include "ui/board/scene.h"

#include "ui/skins/skin_picture.h"

namespace nudge::ui {

Scene Scene::wearing(const SkinPicture* picture) const {
  if (picture == nullptr) return *this;
  Palette suited = picture->isLight() ? kLightPalette : kDarkPalette;
  suited.backdrop = palette.backdrop;
  return {canvas, suited, projection, visible, picture};
}

}  // namespace nudge::ui
