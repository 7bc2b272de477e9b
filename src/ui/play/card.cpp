#include "ui/play/card.h"

#include "ui/widgets/controls.h"

namespace nudge::ui {
void Card::draw(Gui& gui, Shell& shell, Rect place) const {
  const Palette& palette = gui.palette();
  const Color color = tone == Tone::Good  ? palette.success
                      : tone == Tone::Bad ? palette.warning
                                          : palette.text;
  Rect card = noWiderThan(inset(place, gui.px(4), gui.px(gui.shallow() ? 2 : 4)), gui.px(760));
  gui.panel(card.grown(gui.px(1)), palette.control, 15);
  gui.box(card, palette.panel, 14);
  card = inset(card, gui.px(6), 0);

  float widthOfReplies = 0;
  const auto widthOf = [&gui](const Reply& reply) {
    return std::max(gui.measure(reply.label, Font::Strong).x + gui.px(26), gui.px(56));
  };
  for (const Reply& reply : replies) widthOfReplies += widthOf(reply);
  Rect row = Rect::around(cutRight(card, widthOfReplies).centre(), {widthOfReplies, gui.px(48)});
  for (const Reply& reply : replies) {
    const bool isSuggested = &reply == &replies.back();
    if (button(gui, cutLeft(row, widthOf(reply)), reply.label,
               {isSuggested && !progress ? Look::Primary : Look::Filled}))
      shell.later(reply.action);
    if (isSuggested) takeFocusByDefault(gui);
  }
  if (medals) {
    medals->draw(gui, card);
  } else if (card.width() > gui.px(320)) {
    gui.icon(icon, cutLeft(card, gui.px(38)).centre(), color, 28);
  }
  card = inset(card, gui.px(6), 0);
  if (detail.empty()) return gui.fittedParagraph(card, title, {Font::Strong, Align::Left, color});

  const bool wraps = gui.measure(detail, Font::Small).x > card.width();
  card = Rect::around(card.centre(), {card.width(), gui.px(wraps ? 54 : 42)});
  Rect below = cutBottom(card, gui.px(wraps ? 34 : 20));
  gui.fittedText(card, title, {Font::Strong, Align::Left, color});
  gui.fittedText(progress ? cutLeft(below, gui.measure(detail, Font::Small).x + gui.px(16)) : below,
                 detail, gui.quiet(Font::Small));
  if (progress) progressBar(gui, below, *progress);
}

}  // namespace nudge::ui
