#include "ui/play/card.h"

#include "ui/widgets/controls.h"

namespace nudge::ui {

void Card::draw(Gui& gui, Shell& shell, Rect& room) const {
  using Look = ButtonStyle::Look;
  const Palette& palette = gui.palette();
  const Color color = tone == Tone::Good  ? palette.success
                      : tone == Tone::Bad ? palette.warning
                                          : palette.text;
  const bool stacked = room.width() < gui.px(720);
  Rect card = noWiderThan(inset(cutBottom(room, gui.px(stacked ? 132 : 80)), gui.px(10), gui.px(7)),
                          gui.px(760));
  gui.panel(card, palette.panel, 16);
  card = inset(card, gui.px(10), gui.px(8));

  const auto count = static_cast<float>(replies.size());
  const Rect row = stacked ? cutBottom(card, gui.px(48)) : cutRight(card, gui.px(144) * count);
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const Look look = i + 1 == replies.size() && !progress ? Look::Primary : Look::Filled;
    if (button(gui, columnOf(row, i, replies.size()), replies[i].label, {look}))
      shell.later(replies[i].action);
  }
  gui.icon(icon, cutLeft(card, gui.px(44)).centre(), color, 32);
  card = inset(card, gui.px(8), gui.px(1));
  gui.text(cutTop(card, gui.px(26)), title, {Font::Strong, Align::Left, color});
  gui.text(progress ? cutLeft(card, gui.measure(detail, Font::Small).x + gui.px(16)) : card, detail,
           {Font::Small, Align::Left, palette.quietText});
  if (progress) progressBar(gui, card, *progress);
}

}  // namespace nudge::ui
