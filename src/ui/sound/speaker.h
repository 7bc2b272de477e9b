#pragma once

#include <optional>

#include "ui/sound/effects.h"

namespace nudge::ui {

// Plays through SDL, or stays silent while there is no audio device. An open device keeps a thread
// awake, so it is opened for a sound and closed again after a pause.
class Speaker {
 public:
  Speaker() = default;
  ~Speaker() { close(); }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void ask(Sound sound) { wanted_ = std::max(wanted_.value_or(sound), sound); }
  // Plays what was asked for since the last call. Opening a device can take a while, so this comes
  // after a frame is shown. `volume` is from 0 to 1.
  void update(float volume, double now);
  // When the speaker wants another update.
  std::optional<double> updateDue() const {
    return device_ != 0 ? std::optional(closesAt_) : std::nullopt;
  }

 private:
  void open();
  void close();

  std::optional<Sound> wanted_;
  std::uint32_t device_ = 0;
  double mayOpenAt_ = 0;
  double closesAt_ = 0;
};

}  // namespace nudge::ui
