#pragma once

#include "ui/board/scene.h"

namespace nudge::ui {

// How the pieces celebrate a win. A wave runs out from the middle, and each piece that it reaches
// jumps and throws sparks. All of it follows from the age alone.
struct Cheer {
  static constexpr float kSeconds = 2.4F;

  float age = kSeconds;

  bool isOver() const { return age >= kSeconds; }
  // Where a piece that stands at `centre` is now.
  Vec2 jumping(const Scene& scene, Vec2 centre) const;
  void drawSparks(const Scene& scene, Vec2 centre) const;
};

}  // namespace nudge::ui
