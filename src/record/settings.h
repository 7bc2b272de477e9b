#pragma once

#include <map>

#include "grid/point.h"
#include "puzzle/assistance.h"
#include "record/store/store.h"

namespace nudge {

// Where the window was left, in the desktop's points.
struct Placement {
  Area bounds;  // As they are when the window is neither maximised nor full screen.
  bool isMaximised = false;
  bool isFullScreen = false;

  friend bool operator==(const Placement&, const Placement&) = default;
};

struct Settings {
  // Some for each of several things, by the thing's name.
  template <class Value>
  using ByName = std::map<std::string, Value, std::less<>>;

  static constexpr int kInstant = 0;
  static constexpr int kAutomatic = 0;

  bool lightTheme = false;
  int speedPercent = 100;
  int scalePercent = kAutomatic;
  bool fewestPushes = false;
  bool arrowPad = false;
  bool pauseBeforeRunning = false;
  Warnings warnings = Warnings::Plain;
  bool offersFinish = true;
  bool muted = false;
  ByName<Assistance> assistance;  // By puzzle, for those where it has been chosen.

  std::string skin;  // Empty for Nudge's own art.
  ByName<bool> skinHasDirections;

  bool turnsToFit = false;
  bool coordinates = false;
  bool deadCells = false;
  bool timer = false;
  bool reducedMotion = false;
  Placement window;  // Its bounds are empty until the player has changed them.

  bool wheelUndoes = false;
  bool sideButtonsUndo = true;
  bool swipeSteps = false;
  bool tapPushes = false;
  ByName<std::string> keys;  // By command, for those that have been changed. A key to a line.

  Preference preference() const {
    return fewestPushes ? Preference::FewestPushes : Preference::FewestMoves;
  }
  friend bool operator==(const Settings&, const Settings&) = default;
};

// Nothing if they cannot be read just now.
std::optional<Settings> loadSettings(Store& store);

// Writes only what changed, so that one window does not undo what was set in another.
void saveSettings(Store& store, const Settings& before, const Settings& after);

}  // namespace nudge
