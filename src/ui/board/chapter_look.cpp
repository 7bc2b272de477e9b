#include "ui/board/chapter_look.h"

#include <fmt/core.h>

namespace nudge::ui {

// Each surface stays about as bright as in the theme, so all that is drawn on it stays as readable.
Palette paletteOf(const Chapter& chapter, const Palette& theme) {
  const Scenery& scenery = chapter.scenery;
  const Color ground = rgb(scenery.ground.colour);
  const Color floor = rgb(scenery.floor.colour);
  const Color walls = rgb(scenery.walls.colour);
  const auto like = [](Color surface, Color hue, float brighter = 0) {
    return withBrightness(hue, brightnessOf(surface) + brighter);
  };
  Palette palette = theme;
  palette.backdrop = like(theme.backdrop, ground, theme.isLight ? -14 : 14);
  palette.panel = mix(theme.panel, like(theme.panel, ground, theme.isLight ? 0 : -8), 0.7F);
  palette.control = mix(theme.control, like(theme.control, ground), 0.6F);
  palette.floor = like(theme.floor, floor, theme.isLight ? -6 : 4);
  palette.grout = like(theme.grout, floor, theme.isLight ? -4 : 2);
  palette.wallTop = like(theme.wallTop, walls, theme.isLight ? -12 : 0);
  palette.wallSide = like(theme.wallSide, walls, theme.isLight ? -12 : 0);
  palette.ice = like(theme.ice, floor, theme.isLight ? -6 : 0);
  palette.water = mix(theme.water, like(theme.water, ground), 0.3F);
  palette.fence = like(theme.fence, walls, theme.isLight ? 14 : -18);
  palette.nest = rgb(scenery.goals.colour);
  palette.meadow = like(theme.meadow, floor);
  // Text stands on the ground, which in the light theme is darker than the plain backdrop.
  if (theme.isLight) palette.accent = mix(theme.accent, kBlack, 0.15F);
  palette.materials = {scenery.floor.art, scenery.walls.art, scenery.goals.art};
  return palette;
}

void drawPictureOf(Gui& gui, Rect rect, const Chapter& chapter, Color tint) {
  const Picture& picture =
      gui.canvas().art(chapter.picture(), std::min(rect.width(), rect.height()));
  gui.picture(picture, Rect::around(rect.centre(), picture.size), tint);
}

void drawMedal(Gui& gui, Vec2 centre, float size, const MarkLook& look, bool isEarned) {
  // A medal that grows is stretched from one size, as each size is a picture of its own.
  const float sharp = gui.px(size <= gui.px(kSizeOfMedal) ? kSizeOfMedal : kSizeOfLargeMedal);
  const Palette& palette = gui.palette();
  const auto draw = [&](const std::string& art, float share, Color color) {
    gui.picture(gui.canvas().art(art, share * sharp),
                Rect::around(centre, rounded(Vec2{size, size} * share)), color);
  };
  draw("marks/dot", 1, isEarned ? palette.*look.color : palette.control);
  draw(std::string("icons/").append(look.icon), 0.72F,
       isEarned ? palette.panel : palette.quietText.faded(0.5F));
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
