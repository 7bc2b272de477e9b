#pragma once

#include "ui/widgets/gui.h"

namespace nudge::ui {

// How long something stays on screen. It runs by the clock, however few frames are drawn.
class Timer {
 public:
  void start(double now, double seconds) { end_ = now + seconds; }
  // Long enough to read the text.
  void startFor(double now, std::string_view text) {
    start(now, 2 + 0.04 * static_cast<double>(text.size()));
  }
  void stop() { end_ = 0; }

  // While it runs, this also asks for the frame that will show it has ended.
  bool running(Gui& gui) const {
    const auto left = static_cast<float>(end_ - gui.now());
    if (left > 0) gui.wakeIn(left);
    return left > 0;
  }

 private:
  double end_ = 0;
};

}  // namespace nudge::ui
