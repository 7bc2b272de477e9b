#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace nudge::ui {

// Measures the time that the player spends on a level, from one frame to the next.
class LevelTimer {
 public:
  using Time = std::chrono::milliseconds;

  // The time to add since the last call. `now` is in seconds.
  Time advance(double now, bool runs);
  bool isRunning() const { return lastTick_.has_value(); }

  // "4:07", or "1:04:07".
  static std::string describe(Time time);

 private:
  std::optional<Time> lastTick_;
};

}  // namespace nudge::ui
