#pragma once

#include <array>

#include "ui/input/events.h"

namespace nudge::ui {

// Takes in game controllers as they are plugged in, and reads them all as one. Sticks and triggers
// count as buttons, and what is held repeats as a key does. Times are in seconds.
class Controllers {
 public:
  // Nudge goes on without them if SDL cannot look for any.
  Controllers();

  std::optional<PadEvent> read(const SDL_Event& event, double time);
  std::optional<double> repeatDue() const {
    return held_ ? std::optional(repeatDue_) : std::nullopt;
  }
  std::optional<PadEvent> repeat(double time);

  // Whether a controller has been used that is still plugged in.
  bool hasOneAtHand() const { return lastUsed_.has_value(); }
  // What is printed on the controller that was used last.
  std::string_view nameOf(PadEvent::Control control) const;

 private:
  struct Stick {
    Vec2 position;
    bool isTilted = false;
  };

  std::optional<PadEvent> readAxis(const SDL_Event& event);
  std::optional<PadEvent> change(const PadEvent& press, bool isDown, const SDL_Event& event);
  void letGo();

  std::array<Stick, 2> sticks_;
  std::array<Stick, 2> triggers_;
  std::optional<PadEvent> held_;
  double eventTime_ = 0;
  double repeatDue_ = 0;
  std::optional<std::int32_t> lastUsed_;  // An SDL_JoystickID.
};

}  // namespace nudge::ui
