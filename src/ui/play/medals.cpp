#include "ui/play/medals.h"

#include "ui/gfx/easing.h"

namespace nudge::ui {

void Medals::draw(Gui& gui, Rect& card) const {
  // On a narrow card they overlap, to leave room for the words.
  const float pitch = gui.px(card.width() > gui.px(340) ? kSizeOfMedal + 3 : kSizeOfMedal * 0.7F);
  const Vec2 first{card.min.x + gui.px(kSizeOfMedal / 2 + 2), card.centre().y};
  cutLeft(card, gui.px(kSizeOfMedal + 2) + pitch * (static_cast<float>(highest) - 1));
  for (const MarkLook& look : std::span(kMarkLooks).first(static_cast<std::size_t>(highest))) {
    const auto number = static_cast<float>(look.mark);
    const Vec2 place = first + Vec2{pitch * (number - 1), 0};
    const float grown = progressAt(arrival.age, 0.45F + 0.25F * number, 0.2F);
    const float flown = std::pow(progressAt(arrival.age, 1.65F + 0.1F * number, 0.35F), 2.0F);
    drawMedal(gui, place, gui.px(kSizeOfMedal), look, look.mark <= earned);
    if (look.mark > earned || flown == 1) continue;
    // Until the medal has come, its place is dim, but already has its colour.
    gui.box(Rect::around(place, Vec2{1, 1} * gui.px(kSizeOfMedal)),
            gui.palette().panel.faded(0.45F), kSizeOfMedal);
    if (grown == 0) continue;

    const float large = gui.px(kSizeOfLargeMedal) * grown * (3 - 2 * grown);
    const float aside = number - (static_cast<float>(earned) + 1) / 2;
    const Vec2 centre =
        lerp(arrival.from + Vec2{aside * gui.px(kSizeOfLargeMedal + 16), 0}, place, flown);
    const float size = std::lerp(large, gui.px(kSizeOfMedal), flown);
    gui.box(Rect::around(centre, Vec2{size, size} * 1.12F), gui.palette().panel, size);
    drawMedal(gui, centre, size, look);
  }
}

}  // namespace nudge::ui
