#pragma once

#include <optional>

namespace nudge::ui {

// Whether the player is at the window, going by their input. Times are in seconds.
class Presence {
 public:
  // Long enough to think about a position without touching anything.
  static constexpr double kSecondsUntilAway = 180;

  void noteAction(double time) { lastSeen_ = time; }
  // The mouse also passes over a window that is not being used.
  void noteMovement(double time) {
    if (lastSeen_) lastSeen_ = time;
  }
  void noteLeaving() { lastSeen_.reset(); }

  bool isHere(double time) const { return lastSeen_ && time - *lastSeen_ < kSecondsUntilAway; }

 private:
  std::optional<double> lastSeen_;
};

}  // namespace nudge::ui
