#include "record/settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "record/tables/assistance_numbers.h"

namespace nudge {
namespace {

// The names are part of the stored format. One that ends in a space is followed by that of a thing.
template <class Visit>
void forEachSetting(Visit visit) {
  visit("light_theme", &Settings::lightTheme);
  visit("speed_percent", &Settings::speedPercent);
  visit("replay_speed_percent", &Settings::replaySpeedPercent);
  visit("scale_percent", &Settings::scalePercent);
  visit("fewest_pushes", &Settings::fewestPushes);
  visit("arrow_pad", &Settings::arrowPad);
  visit("pause_before_running", &Settings::pauseBeforeRunning);
  visit("warnings", &Settings::warnings);
  visit("offers_finish", &Settings::offersFinish);
  visit("muted", &Settings::muted);
  visit("volume_percent", &Settings::volumePercent);
  visit("toolset", &Settings::toolset);
  visit("tool_arrived ", &Settings::hasToolArrived);
  visit("help ", &Settings::assistance);
  visit("skin", &Settings::skin);
  visit("skin_has_directions ", &Settings::skinHasDirections);
  visit("turns_to_fit", &Settings::turnsToFit);
  visit("coordinates", &Settings::coordinates);
  visit("dead_cells", &Settings::deadCells);
  visit("timer", &Settings::timer);
  visit("reduced_motion", &Settings::reducedMotion);
  visit("window", &Settings::window);
  visit("wheel_undoes", &Settings::wheelUndoes);
  visit("side_buttons_undo", &Settings::sideButtonsUndo);
  visit("swipe_steps", &Settings::swipeSteps);
  visit("tap_pushes", &Settings::tapPushes);
  visit("keys ", &Settings::keys);
}

std::string textOf(int number) { return std::to_string(number); }
std::string textOf(Assistance assistance) { return std::to_string(numberOf(assistance)); }
std::string textOf(Warnings warnings) { return textOf(static_cast<int>(warnings)); }
std::string textOf(Toolset toolset) { return textOf(static_cast<int>(toolset)); }
std::string textOf(const std::string& text) { return text; }
std::string textOf(const Placement& window) {
  return fmt::format("{} {}x{}{}{}", toString(window.bounds.origin), window.bounds.size.width,
                     window.bounds.size.height, window.isMaximised ? " maximised" : "",
                     window.isFullScreen ? " full-screen" : "");
}

// Nothing if the text makes no sense, and then the setting keeps its default.
template <class Value>
std::optional<Value> valueIn(std::string_view text) {
  const auto number = parseNumber<int>(text);
  return number ? std::optional(static_cast<Value>(std::clamp(*number, 0, 1000))) : std::nullopt;
}
template <>
std::optional<Assistance> valueIn(std::string_view text) {
  const Assistance assistance =
      assistanceNumbered(valueIn<int>(text).value_or(numberOf(Assistance::Unknown)));
  return std::ranges::count(kAssistanceSettings, assistance) > 0 ? std::optional(assistance)
                                                                 : std::nullopt;
}
template <>
std::optional<Warnings> valueIn(std::string_view text) {
  const auto number = valueIn<int>(text);
  return number && number <= static_cast<int>(Warnings::All)
             ? std::optional(static_cast<Warnings>(*number))
             : std::nullopt;
}
template <>
std::optional<std::string> valueIn(std::string_view text) {
  return std::string(text);
}
template <>
std::optional<Placement> valueIn(std::string_view text) {
  const std::vector<std::string_view> parts = words(text);
  const auto corner = parts.size() >= 2 ? parsePoint(parts[0]) : std::nullopt;
  const auto size = corner ? parseSize(parts[1]) : std::nullopt;
  if (!corner || !size) return std::nullopt;
  return Placement{{*corner, *size}, contains(text, "maximised"), contains(text, "full-screen")};
}

struct StoredSetting {
  std::string name;
  std::string text;

  template <class Value>
  void readInto(std::string_view wanted, Value& setting) const {
    if (name == wanted) setting = valueIn<Value>(text).value_or(setting);
  }
  template <class Value>
  void readInto(std::string_view prefix, Settings::ByName<Value>& settings) const {
    if (const auto value = name.starts_with(prefix) ? valueIn<Value>(text) : std::nullopt)
      settings[name.substr(prefix.size())] = *value;
  }
};

// Without a text, the setting goes back to its default.
void writeSetting(Store& store, const std::string& name, const std::optional<std::string>& text) {
  const auto save = [name, text](Sqlite& database) {
    text ? database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, *text})
         : database.run("DELETE FROM settings WHERE name = ?", {name});
  };
  store.queue(Store::Worth::Convenience, save, "setting " + name);
}

template <class Value>
void saveChange(Store& store, const std::string& name, const Value& before, const Value& after) {
  if (before != after) writeSetting(store, name, textOf(after));
}
template <class Value>
void saveChange(Store& store, const std::string& prefix, const Settings::ByName<Value>& before,
                const Settings::ByName<Value>& after) {
  for (const auto& [thing, value] : after) {
    if (!before.contains(thing) || before.at(thing) != value)
      writeSetting(store, prefix + thing, textOf(value));
  }
  for (const auto& [thing, value] : before) {
    if (!after.contains(thing)) writeSetting(store, prefix + thing, std::nullopt);
  }
}

}  // namespace

void SettingsKeeper::load() {
  if (isLoaded_) return;
  const std::optional<Settings> stored = store_.tryRead([](Sqlite& database) {
    Settings settings;
    database.run("SELECT name, value FROM settings", {}, [&](const Sqlite::Row& row) {
      const StoredSetting setting{row.text(0), row.text(1)};
      forEachSetting(
          [&](std::string_view name, auto member) { setting.readInto(name, settings.*member); });
    });
    return settings;
  });
  isLoaded_ = stored.has_value();
  if (stored) settings_ = *stored;
}

void SettingsKeeper::set(const Settings& after) {
  forEachSetting([&](const std::string& name, auto member) {
    saveChange(store_, name, settings_.*member, after.*member);
  });
  settings_ = after;
}

}  // namespace nudge
