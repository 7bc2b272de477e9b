#pragma once

#include <array>
#include <set>

#include "workspace/open_collection.h"

namespace nudge {

// What the window has beyond Undo, Restart, Hint, the map and the menu.
enum class PlayTool : std::uint8_t {
  Plan,
  Timeline,
  Lines,
  Solutions,
  Levels,
  Assistance,
  Again,
  Reverse
};

// As a level's note "Brings:" and the settings name them.
inline constexpr std::array<std::string_view, 8> kPlayToolNames{
    "plan", "timeline", "lines", "solutions", "levels", "assistance", "again", "reverse"};

std::optional<PlayTool> toolBroughtBy(const LevelRecord& level);

// Which tools the player has. A newcomer gets each in the level of the campaign that brings it.
// Keys and the menu do not depend on this.
class Toolbox {
 public:
  Toolbox(SettingsKeeper& settings, Progress& progress, const OpenCollection& current)
      : settings_(settings), progress_(progress), current_(current) {}

  // Call once a frame. Tools only arrive as a level opens, so that they never move a board in play.
  void advance();

  bool hasAll() const;
  bool has(PlayTool tool) const;
  void chooseAll(bool hasAll) {
    settings_.set(&Settings::toolset, hasAll ? Toolset::All : Toolset::Few);
  }
  // For a sign that the player is no newcomer.
  void stopGrowing();

  // The tool that has come with this level, until the player has read of it or has moved.
  std::optional<PlayTool> arrival() const { return arrival_; }
  void dismissArrival() { arrival_.reset(); }

  // What the open level and the solved levels of the campaign teach, by their notes "Teaches:".
  std::set<std::string_view> lessonsMet() const;

 private:
  void decideToolset();
  void followLevel();
  std::optional<PlayTool> dueTool() const;

  SettingsKeeper& settings_;
  Progress& progress_;
  const OpenCollection& current_;

  std::pair<Address, std::size_t> level_;
  std::optional<PlayTool> arrival_;
  std::optional<Score> scoreAtArrival_;
};

}  // namespace nudge
