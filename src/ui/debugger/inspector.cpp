#include "ui/debugger/inspector.h"

#include "ui/widgets/controls.h"

namespace nudge::ui {

TreeRow::Pressed TreeRow::draw(Gui& gui, Rect rect) const {
  const Palette& palette = gui.palette();
  if (selected) gui.box(rect.grown(-gui.px(1)), mix(palette.panel, palette.accent, 0.18F), 8);
  for (std::uint32_t level = 0; level < std::min(depth, 8U); ++level) {
    Rect gutter = cutLeft(rect, gui.px(14));
    gui.box(cutRight(gutter, gui.px(2)), palette.control);
  }

  Pressed pressed = Pressed::Nothing;
  const Rect handle = cutLeft(rect, gui.px(36));
  if (twisty != Twisty::None) {
    gui.icon(twisty == Twisty::Open ? "opened" : "next", handle.centre(), palette.quietText, 16);
    if (hotspot(gui, handle, "Open " + label).pressed) pressed = Pressed::Twisty;
  }
  if (hotspot(gui, rect, label).pressed) pressed = Pressed::Row;

  gui.icon(icon, cutLeft(rect, gui.px(20)).centre(), color, 18);
  rect = inset(rect, gui.px(8), gui.px(3));
  if (!detail.empty()) gui.note(cutBottom(rect, gui.px(17)), detail);
  gui.note(cutRight(rect, gui.measure(aside, Font::Small).x + gui.px(4)), aside, Align::Right);
  gui.text(rect, label, {strong ? Font::Strong : Font::Body, Align::Left, color});
  return pressed;
}

}  // namespace nudge::ui
