#pragma once

#include <chrono>

#include "ui/widgets/gui.h"

namespace nudge::ui {

// How long something stays on screen. It runs in real time, however few frames are drawn.
class Timer {
 public:
  void start(float seconds) {
    end_ = Clock::now() +
           std::chrono::duration_cast<Clock::duration>(std::chrono::duration<float>(seconds));
  }
  // Long enough to read the text.
  void startFor(std::string_view text) { start(2 + 0.04F * static_cast<float>(text.size())); }
  void stop() { end_ = {}; }

  // While it runs, this also asks for the frame that will show it has ended.
  bool running(Gui& gui) const {
    const float left = std::chrono::duration<float>(end_ - Clock::now()).count();
    if (left > 0) gui.wakeIn(left);
    return left > 0;
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point end_;
};

}  // namespace nudge::ui
