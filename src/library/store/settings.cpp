#include "library/store/settings.h"

#include <algorithm>

namespace nudge {
namespace {

// The names are part of the stored format.
template <class Visit>
void forEachSetting(Visit visit) {
  visit("light_theme", &Settings::lightTheme);
  visit("speed_percent", &Settings::speedPercent);
  visit("scale_percent", &Settings::scalePercent);
  visit("fewest_pushes", &Settings::fewestPushes);
  visit("arrow_pad", &Settings::arrowPad);
  visit("pause_before_running", &Settings::pauseBeforeRunning);
  visit("warnings", &Settings::warnings);
  visit("muted", &Settings::muted);
  visit("help", &Settings::help);
}

}  // namespace

Settings loadSettings(Store& store) {
  Settings settings;
  store.read([&](Sqlite& database) {
    forEachSetting([&]<class Value>(std::string_view name, Value Settings::*member) {
      const std::int64_t largest =
          std::is_same_v<Value, Help> ? static_cast<std::int64_t>(kHelpSettings.back()) : 1000;
      database.run("SELECT value FROM settings WHERE name = ?", {name},
                   [&](const Sqlite::Row& row) {
                     settings.*member =
                         static_cast<Value>(std::clamp<std::int64_t>(row.number(0), 0, largest));
                   });
    });
  });
  return settings;
}

void saveSettings(Store& store, const Settings& before, const Settings& after) {
  forEachSetting([&](std::string_view name, auto member) {
    if (before.*member == after.*member) return;
    store.write("setting " + std::string(name),
                [name, value = static_cast<std::int64_t>(after.*member)](Sqlite& database) {
                  database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
                });
  });
}

}  // namespace nudge
