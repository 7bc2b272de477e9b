#pragma once

#include <chrono>

union SDL_Event;

namespace nudge::ui {

// The window's time, in seconds. Nothing in the window reads another clock, so that tests can put
// one of their own in its place.
class Clock {
 public:
  virtual ~Clock() = default;

  virtual double now() const;
  // When the event happened, which is earlier than now after a slow frame.
  virtual double timeOf(const SDL_Event& event) const;
  virtual std::chrono::system_clock::time_point date() const {
    return std::chrono::system_clock::now();
  }
  // Says that there is nothing to do but to wait until then. A test's clock jumps there.
  virtual void idleUntil(double /*time*/) {}
};

}  // namespace nudge::ui
