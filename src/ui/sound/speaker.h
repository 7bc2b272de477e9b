#pragma once

#include <chrono>
#include <optional>

#include "ui/sound/effects.h"

namespace nudge::ui {

// Plays through SDL, or stays silent while there is no audio device. An open device keeps a thread
// awake, so it is opened for a sound and closed again after a pause.
class Speaker {
 public:
  using Clock = std::chrono::steady_clock;

  Speaker() = default;
  ~Speaker() { close(); }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void ask(Sound sound) { wanted_ = std::max(wanted_.value_or(sound), sound); }
  // Plays what was asked for since the last call. Opening a device can take a while, so this comes
  // after a frame is shown.
  void update(bool muted, Clock::time_point now = Clock::now());
  // Seconds until it wants another update.
  std::optional<float> wakeDelay() const;

 private:
  void open();
  void close();

  std::optional<Sound> wanted_;
  std::uint32_t device_ = 0;
  Clock::time_point mayOpenAt_;
  Clock::time_point closesAt_;
};

}  // namespace nudge::ui
