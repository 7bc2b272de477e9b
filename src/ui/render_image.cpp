#include "ui/render_image.h"

#include <SDL.h>

#include <limits>

#include "ui/app/puzzle_uis.h"
#include "ui/skins/skin_folder.h"

namespace nudge::ui {

bool canWearSkin(const Setup& setup) { return puzzleUis().of(setup).canWearSkin(setup); }

std::string renderImage(const Setup& setup, const Game& game, Size size,
                        const std::string& skinFile) {
  const std::optional<SkinPicture> skin =
      skinFile.empty() ? std::nullopt : std::optional(readSkin(skinFile));
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888),
          "make a picture");
  const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "start the renderer");
  Canvas canvas(renderer.get());
  const Rect all{{}, vec2(size.width, size.height)};
  const Scene scene = Scene{canvas, kDarkPalette,
                            Projection::fitting(setup.tiling(), setup.size(), all,
                                                std::numeric_limits<float>::max()),
                            all}
                          .wearing(skin && canWearSkin(setup) ? &*skin : nullptr);

  const auto view = puzzleUis().of(setup).makeView(game);
  canvas.clear(scene.palette.backdrop);
  view->drawGround(scene, {game});
  view->drawPieces(scene, {game}, {.cheer = game.solved() ? std::optional(Cheer()) : std::nullopt});
  return canvas.toPng(size);
}

}  // namespace nudge::ui
