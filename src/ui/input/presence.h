#pragma once

#include <cstdint>
#include <optional>

namespace nudge::ui {

// Whether the player is at the window, going by their input. Times are in seconds.
class Presence {
 public:
  enum class Device : std::uint8_t { KeysOrMouse, Finger, Controller };

  // Long enough to think about a position without touching anything.
  static constexpr double kSecondsUntilAway = 180;

  void noteAction(double time) { lastSeen_ = time; }
  // The mouse also passes over a window that is not being used.
  void noteMovement(double time) {
    if (lastSeen_) lastSeen_ = time;
  }
  void noteLeaving() { lastSeen_.reset(); }

  void noteDevice(Device device) { device_ = device; }

  // The one that was used last.
  Device device() const { return device_; }
  bool hasKeysAtHand() const { return device_ == Device::KeysOrMouse; }
  bool isHere(double time) const { return lastSeen_ && time - *lastSeen_ < kSecondsUntilAway; }

 private:
  std::optional<double> lastSeen_;
  Device device_ = Device::KeysOrMouse;
};

}  // namespace nudge::ui
