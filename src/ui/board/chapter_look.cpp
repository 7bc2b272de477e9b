#include "ui/board/chapter_look.h"

#include <fmt/core.h>

namespace nudge::ui {

Palette paletteOf(const Chapter& chapter, const Palette& theme) {
  const Color air = rgb(chapter.colours()[0]);
  const Color stone = rgb(chapter.colours()[1]);
  // Each colour is first brought near the brightness of the one that it tints.
  const auto tinted = [&](Color base, Color tint, float share) {
    return mix(base, mix(tint, theme.isLight ? kWhite : kBlack, theme.isLight ? 0.55F : 0.62F),
               share);
  };
  Palette palette = theme;
  palette.backdrop = tinted(theme.backdrop, air, theme.isLight ? 0.5F : 0.3F);
  palette.panel = tinted(theme.panel, air, theme.isLight ? 0.08F : 0.35F);
  palette.control = tinted(theme.control, air, 0.3F);
  palette.floor = tinted(theme.floor, stone, theme.isLight ? 0.12F : 0.55F);
  palette.grout = tinted(theme.grout, stone, 0.3F);
  palette.wallTop = mix(stone, theme.isLight ? kWhite : theme.wallTop, 0.2F);
  palette.wallSide = mix(stone, kBlack, theme.isLight ? 0.25F : 0.42F);
  palette.ice = mix(theme.ice, stone, theme.isLight ? 0.12F : 0.2F);
  palette.water = tinted(theme.water, air, 0.1F);
  palette.meadow = tinted(theme.meadow, stone, theme.isLight ? 0.55F : 0.75F);
  return palette;
}

void drawScenery(Gui& gui, Rect rect, const Chapter& chapter, float opacity) {
  const Picture& picture =
      gui.canvas().art(chapter.scenery(), std::min(rect.width(), rect.height()));
  gui.picture(picture, Rect::around(rect.centre(), picture.size), kWhite.faded(opacity));
}

void drawSceneryBeside(const Scene& scene, Rect board, const Chapter& chapter, float uiScale) {
  const Rect left{scene.visible.min, {board.min.x, scene.visible.max.y}};
  const Rect below{{scene.visible.min.x, board.max.y}, scene.visible.max};
  const auto sideOf = [](Rect rect) { return std::min(rect.width(), rect.height()); };
  const Rect room = sideOf(left) > sideOf(below) ? left : below;
  // In steps, as each size is a picture of its own.
  const float step = 16 * uiScale;
  const float side = std::min(std::floor(sideOf(room) / step) - 1, 14.0F) * step;
  if (side < 4 * step) return;
  const Vec2 centre{room.min.x + (side + step) / 2, room.max.y - (side + step) / 2};
  scene.canvas.draw(chapter.scenery(), centre, side, kWhite.faded(0.85F));
}

void drawMarks(Gui& gui, Rect rect, Mark earned) {
  rect = noWiderThan(rect, gui.px(22) * kMarkLooks.size());
  for (const MarkLook& look : kMarkLooks) {
    const Color color =
        earned >= look.mark ? gui.palette().*look.color : gui.palette().quietText.faded(0.25F);
    gui.icon(look.icon, cutLeft(rect, gui.px(22)).centre(), color, 18);
  }
}

void drawTally(Gui& gui, Rect rect, const std::function<std::size_t(Mark)>& count) {
  rect = noWiderThan(rect, gui.px(400));
  for (std::size_t index = 0; index < kMarkLooks.size(); ++index) {
    const MarkLook& look = kMarkLooks[index];
    const std::string text = fmt::format("{} {}", count(look.mark), look.label);
    Rect column = noWiderThan(columnOf(rect, index, kMarkLooks.size()),
                              gui.measure(text, Font::Small).x + gui.px(26));
    gui.icon(look.icon, cutLeft(column, gui.px(24)).centre(), gui.palette().*look.color, 18);
    gui.text(column, text, {Font::Small});
  }
}

}  // namespace nudge::ui
