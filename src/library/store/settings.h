#pragma once

#include <map>

#include "library/store/store.h"
#include "play/help.h"

namespace nudge {

struct Settings {
  static constexpr int kInstant = 0;
  static constexpr int kAutomatic = 0;

  bool lightTheme = false;
  int speedPercent = 100;
  int scalePercent = kAutomatic;
  bool fewestPushes = false;
  bool arrowPad = false;
  bool pauseBeforeRunning = false;
  bool warnings = true;
  bool muted = false;
  std::map<std::string, Help, std::less<>> help;  // By puzzle, for those where it has been chosen.

  Preference preference() const {
    return fewestPushes ? Preference::FewestPushes : Preference::FewestMoves;
  }
  friend bool operator==(const Settings&, const Settings&) = default;
};

Settings loadSettings(Store& store);

// Writes only what changed, so that one window does not undo what was set in another.
void saveSettings(Store& store, const Settings& before, const Settings& after);

}  // namespace nudge
