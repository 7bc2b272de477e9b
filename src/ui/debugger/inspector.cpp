#include "ui/debugger/inspector.h"

#include <fmt/core.h>

#include "ui/widgets/controls.h"

namespace nudge::ui {

std::string repetitionIn(std::span<const Repetition> repetitions, std::size_t begin,
                         std::size_t end, LineNumber line) {
  const auto found = std::ranges::find_if(
      repetitions, [&](const Repetition& one) { return one.begin >= begin && one.begin < end; });
  if (found == repetitions.end()) return {};
  const std::string words = fmt::format("Your manoeuvre from move {}", found->original.move);
  return found->original.line == line
             ? words
             : fmt::format("{} of line {}", words,
                           static_cast<std::uint32_t>(found->original.line));
}

TreeRow::Pressed TreeRow::draw(Gui& gui, Rect rect) const {
  const Palette& palette = gui.palette();
  if (selected) gui.box(rect.grown(-gui.px(1)), mix(palette.panel, palette.accent, 0.18F), 8);
  for (std::uint32_t level = 0; level < std::min(depth, 8U); ++level) {
    Rect gutter = cutLeft(rect, gui.px(14));
    gui.box(cutRight(gutter, gui.px(2)), palette.control);
  }

  Pressed pressed = Pressed::Nothing;
  const Rect handle = cutLeft(rect, gui.px(twisty == Twisty::None && isFlat ? 4 : 36));
  if (twisty != Twisty::None) {
    gui.icon(twisty == Twisty::Open ? "opened" : "next", handle.centre(), palette.quietText, 16);
    if (hotspot(gui, handle, "Open " + label).pressed) pressed = Pressed::Twisty;
  }
  if (hotspot(gui, rect, label).pressed) pressed = Pressed::Row;

  gui.icon(icon, cutLeft(rect, gui.px(20)).centre(), color, 18);
  rect = inset(rect, gui.px(8), gui.px(3));
  // The aside goes on the line that has more room for it.
  Rect below = detail.empty() ? Rect() : cutBottom(rect, gui.px(17));
  const bool isBelow =
      !detail.empty() && gui.measure(detail, Font::Small).x < gui.measure(label, Font::Strong).x;
  gui.note(cutRight(isBelow ? below : rect, gui.measure(aside, Font::Small).x + gui.px(4)), aside,
           Align::Right);
  gui.note(below, detail);
  gui.fittedText(rect, label, {strong ? Font::Strong : Font::Body, Align::Left, color});
  return pressed;
}

}  // namespace nudge::ui
