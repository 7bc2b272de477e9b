#include "library/store/settings.h"

#include <algorithm>

#include "library/store/help_numbers.h"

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
}

constexpr std::string_view kHelpPrefix = "help ";

void saveSetting(Store& store, const std::string& name, std::int64_t value) {
  store.write("setting " + name, [name, value](Sqlite& database) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
  });
}

}  // namespace

Settings loadSettings(Store& store) {
  Settings settings;
  store.read([&](Sqlite& database) {
    database.run("SELECT name, value FROM settings", {}, [&](const Sqlite::Row& row) {
      const std::string stored = row.text(0);
      const Help help = helpNumbered(row.number(1));
      if (stored.starts_with(kHelpPrefix) && std::ranges::count(kHelpSettings, help) > 0)
        settings.help[stored.substr(kHelpPrefix.size())] = help;
      forEachSetting([&]<class Value>(std::string_view name, Value Settings::*member) {
        if (name == stored)
          settings.*member = static_cast<Value>(std::clamp<std::int64_t>(row.number(1), 0, 1000));
      });
    });
  });
  return settings;
}

void saveSettings(Store& store, const Settings& before, const Settings& after) {
  forEachSetting([&](std::string_view name, auto member) {
    if (before.*member != after.*member) saveSetting(store, std::string(name), after.*member);
  });
  for (const auto& [puzzle, help] : after.help) {
    if (!before.help.contains(puzzle) || before.help.at(puzzle) != help)
      saveSetting(store, std::string(kHelpPrefix) + puzzle, numberOf(help));
  }
}

}  // namespace nudge
