#include "ui/play/card.h"

#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// Whether the replies go under the text rather than beside it.
bool stacksReplies(const Gui& gui, Rect place) {
  return place.width() < gui.px(gui.shallow() ? 540 : 600);
}

// Above and below: round a card, and between its edge and what it says.
float marginOfCard(const Gui& gui) { return gui.px(gui.shallow() ? 1 : 5); }
float paddingOfCard(const Gui& gui) { return gui.px(gui.shallow() ? 1 : 6); }

float widthOfEachReply(const Gui& gui, std::span<const Reply> replies) {
  if (!gui.shallow()) return gui.px(136);
  float widest = 0;
  for (const Reply& reply : replies)
    widest = std::max(widest, gui.measure(reply.label, Font::Strong).x);
  return std::min(widest + gui.px(24), gui.px(136));
}

}  // namespace

Rect Card::cutPlace(Gui& gui, Rect& room) {
  return cutBottom(room, gui.px(stacksReplies(gui, room) ? 100 : 48) +
                             2 * (marginOfCard(gui) + paddingOfCard(gui)));
}

void Card::draw(Gui& gui, Shell& shell, Rect place) const {
  const Palette& palette = gui.palette();
  const Color color = tone == Tone::Good  ? palette.success
                      : tone == Tone::Bad ? palette.warning
                                          : palette.text;
  Rect card = noWiderThan(inset(place, gui.px(10), marginOfCard(gui)), gui.px(760));
  gui.panel(card, palette.panel, 16);
  card = inset(card, gui.px(10), paddingOfCard(gui));

  const auto count = static_cast<float>(replies.size());
  const Rect row = stacksReplies(gui, place) && count > 0
                       ? cutBottom(card, gui.px(46))
                       : cutRight(card, widthOfEachReply(gui, replies) * count);
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const Look look = i + 1 == replies.size() && !progress ? Look::Primary : Look::Filled;
    if (button(gui, columnOf(row, i, replies.size()), replies[i].label, {look}))
      shell.later(replies[i].action);
    if (i + 1 == replies.size()) takeFocusByDefault(gui);
  }
  gui.icon(icon, cutLeft(card, gui.px(44)).centre(), color, 32);
  card = inset(card, gui.px(8), gui.px(1));
  if (detail.empty()) return gui.paragraph(card, title, {Font::Strong, Align::Left, color});
  card = Rect::around(card.centre(), {card.width(), gui.px(46)});
  gui.fittedText(cutTop(card, gui.px(26)), title, {Font::Strong, Align::Left, color});
  gui.note(progress ? cutLeft(card, gui.measure(detail, Font::Small).x + gui.px(16)) : card,
           detail);
  if (progress) progressBar(gui, card, *progress);
}

}  // namespace nudge::ui
