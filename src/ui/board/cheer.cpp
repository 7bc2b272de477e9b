#include "ui/board/cheer.h"

#include <algorithm>

#include "ui/gfx/easing.h"

namespace nudge::ui {
namespace {

// From 0 to 1 while the wave is at a piece.
float phaseAt(const Scene& scene, Vec2 centre, float age) {
  constexpr float kSecondsToSide = 0.4F;
  constexpr float kSecondsAtPiece = 1.1F;
  const float aside = 2 * std::abs(centre.x - scene.visible.centre().x) / scene.visible.width();
  return progressAt(age, kSecondsToSide * aside, kSecondsAtPiece);
}

}  // namespace

Vec2 Cheer::jumping(const Scene& scene, Vec2 centre) const {
  const float height = 0.34F * hopsAt(phaseAt(scene, centre, age));
  return centre - Vec2{0, height * scene.projection.unit()};
}

void Cheer::drawSparks(const Scene& scene, Vec2 centre) const {
  constexpr int kSparks = 5;
  // Smaller cells may come in thousands, and their sparks would be specks.
  constexpr float kSmallestUnit = 16;
  const float unit = scene.projection.unit();
  const float phase = phaseAt(scene, centre, age);
  if (phase == 0 || phase == 1 || unit < kSmallestUnit) return;
  const float reach = unit * std::lerp(0.3F, 0.85F, easedOut(phase));
  for (int spark = 0; spark < kSparks; ++spark) {
    const float angle = 2 * kPi * static_cast<float>(spark) / kSparks + centre.x + centre.y + phase;
    scene.canvas.draw("marks/spark", centre + Vec2{std::cos(angle), std::sin(angle)} * reach,
                      unit * (spark % 2 == 0 ? 0.3F : 0.2F),
                      scene.palette.goal.faded(std::min(1.0F, 3 * (1 - phase))));
  }
}

}  // namespace nudge::ui
