#include "ui/render_image.h"

#include <SDL.h>

#include <limits>

#include "ui/app/puzzle_uis.h"

namespace nudge::ui {

std::string renderImage(const Setup& setup, const Game& game, Size size) {
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888),
          "make a picture");
  const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "start the renderer");
  Canvas canvas(renderer.get());
  const Rect all{{}, vec2(size.width, size.height)};
  const Scene scene{
      canvas, kDarkPalette,
      Projection::fitting(setup.tiling(), setup.size(), all, std::numeric_limits<float>::max()),
      all};

  const auto view = puzzleUis().of(setup).makeView(game);
  canvas.clear(scene.palette.backdrop);
  view->drawGround(scene, {game});
  view->drawPieces(scene, {game}, {.cheering = game.solved()});
  return canvas.toPng(size);
}

}  // namespace nudge::ui
