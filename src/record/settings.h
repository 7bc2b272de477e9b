#pragma once

#include <map>

#include "grid/point.h"
#include "puzzle/assistance.h"
#include "puzzle/scoring.h"
#include "record/store/store.h"

namespace nudge {

// Where the window was left, in the desktop's points.
struct Placement {
  Area bounds;  // As they are when the window is neither maximised nor full screen.
  bool isMaximised = false;
  bool isFullScreen = false;

  friend bool operator==(const Placement&, const Placement&) = default;
};

// Which tools the window shows. The numbers are stored.
enum class Toolset : std::uint8_t {
  Undecided,  // Nudge has yet to look whether the player has a record.
  Growing,    // A newcomer's: the campaign brings the tools one by one.
  All,
  Few,  // As Growing, but by the player's own choice, which opening a file does not overrule.
};

struct Settings {
  // Some for each of several things, by the thing's name.
  template <class Value>
  using ByName = std::map<std::string, Value, std::less<>>;

  static constexpr int kInstant = 0;
  static constexpr int kAutomatic = 0;

  bool lightTheme = false;
  int speedPercent = 100;
  int replaySpeedPercent = 100;
  int scalePercent = kAutomatic;
  bool fewestPushes = false;
  bool arrowPad = false;
  bool pauseBeforeRunning = false;
  Warnings warnings = Warnings::Plain;
  bool offersFinish = true;
  bool muted = false;
  int volumePercent = 100;
  Toolset toolset = Toolset::Undecided;
  ByName<bool> hasToolArrived;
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
  // What the player has chosen for that puzzle, or else the default.
  Assistance assistanceFor(std::string_view puzzle) const {
    const auto chosen = assistance.find(puzzle);
    return chosen != assistance.end() ? chosen->second : kDefaultAssistance;
  }
  // The preferred metric, or the nearest that the puzzle counts.
  Metric metricFor(const Scoring& scoring) const {
    return std::min(metricOf(preference()), scoring.mainMetrics().back());
  }
  friend bool operator==(const Settings&, const Settings&) = default;
};

// Holds the settings and saves each change. They are the defaults until the record can be read.
class SettingsKeeper {
 public:
  explicit SettingsKeeper(Store& store) : store_(store) { load(); }
  // Does nothing once they have been read.
  void load();

  bool isLoaded() const { return isLoaded_; }
  const Settings& get() const { return settings_; }
  // Writes only what changed, so that one window does not undo what was set in another.
  void set(const Settings& after);
  template <class Value>
  void set(Value Settings::*setting, std::type_identity_t<Value> value) {
    Settings changed = settings_;
    changed.*setting = std::move(value);
    set(changed);
  }

 private:
  Store& store_;
  Settings settings_;
  bool isLoaded_ = false;
};

}  // namespace nudge
