#include "ui/shell/thumbnails.h"

#include <fmt/core.h>

namespace nudge::ui {

void Thumbnails::beginFrame(const Gui& gui) {
  constexpr double kSecondsInFrame = 0.003;
  deadline_ = gui.now() + kSecondsInFrame;
  hasPainted_ = isBehind_ = false;
}

void Thumbnails::draw(Gui& gui, Rect rect, const PuzzleUi& puzzle, const Setup& setup,
                      std::size_t id, const SkinPicture* skin) {
  if (setup.size().area() == 0) return;
  const Palette& palette = gui.palette();
  const Rect room{{}, rounded(rect.size())};
  const std::string key =
      fmt::format("thumbnail {} {} {} {} {} {}", key_, id, skin != nullptr ? skin->key() : 0,
                  room.width(), room.height(), palette.floor.r);
  if (!gui.canvas().has(key)) {
    isBehind_ = hasPainted_ && gui.now() > deadline_;
    if (isBehind_) return gui.keepAnimating();
    hasPainted_ = true;
  }

  // A cell takes at least a pixel, so a very large board is drawn larger and then scaled down.
  const Projection fitted = Projection::fitting(setup.tiling(), setup.size(), room, gui.px(22));
  const Rect bounds = geometry::boundsOf(setup.tiling(), setup.size()).grown(0.25F);
  const Vec2 size = rounded(bounds.size() * fitted.scale());
  const auto paint = [&](Canvas& canvas) {
    const Projection inCorner = fitted.shifted(rounded(fitted.toScreen(bounds.min)) * -1);
    puzzle.drawSetup(Scene{canvas, palette, inCorner, {{}, size}}.wearing(skin), setup);
  };
  const Picture& picture = gui.canvas().painted(
      {key, {static_cast<int>(size.x), static_cast<int>(size.y)}, palette.backdrop, paint});
  const float shrink = std::min({1.0F, (room.width() + 4) / size.x, (room.height() + 4) / size.y});
  gui.picture(picture, Rect::around(rect.centre(), size * shrink));
}

}  // namespace nudge::ui
