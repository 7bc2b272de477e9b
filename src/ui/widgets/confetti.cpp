#include "ui/widgets/confetti.h"

#include <random>

namespace nudge::ui {

// Every scrap follows from its age alone, so there is nothing to store.
void Confetti::draw(Gui& gui, Rect area) {
  constexpr int kScraps = 90;
  if (gui.reducesMotion()) age_ = kLifetime;
  if (age_ >= kLifetime) return;
  age_ += gui.seconds();
  gui.keepAnimating();

  const Palette& palette = gui.palette();
  const std::array colors{palette.accent, palette.goal, palette.success, palette.detour};
  const float reach = std::min(area.width(), area.height());
  const float flown = 1 - std::exp(-4 * age_);
  std::minstd_rand random;
  std::uniform_real_distribution<float> spread(-1, 1);
  for (int i = 0; i < kScraps; ++i) {
    const Vec2 launch{0.75F * spread(random), 0.4F * spread(random) - 0.2F};
    const Vec2 at = area.centre() + (launch * flown + Vec2{0, 0.22F * age_ * age_}) * reach;
    const float opacity = std::clamp(2 * (kLifetime - age_), 0.0F, 1.0F);
    const float side = gui.px(i % 3 == 0 ? 24 : 14);
    if (area.contains(at))
      gui.picture(gui.canvas().art("marks/spark", side), Rect::around(at, {side, side}),
                  colors[i % colors.size()].faded(opacity));
  }
}

}  // namespace nudge::ui
