#pragma once

#include "ui/widgets/gui.h"

namespace nudge::ui {

class Confetti {
 public:
  void burst() { age_ = 0; }
  void draw(Gui& gui, Rect area);

 private:
  static constexpr float kLifetime = 1.8F;

  float age_ = kLifetime;
};

}  // namespace nudge::ui
