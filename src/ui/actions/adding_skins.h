#pragma once

#include "workspace/background_tasks.h"

namespace nudge::ui {

// Adds a picture, or by a task those in a folder or an archive, and wears the first. Returns what
// there is to say of that so far, or nothing if there is no picture there. Throws InputError.
std::optional<std::string> addSkins(BackgroundTasks& tasks, SettingsKeeper& settings,
                                    const std::filesystem::path& path);

struct LevelsOrSkins {
  std::shared_ptr<const Collection> levels;  // Null if skins were added instead.
  std::string report;
};
// A player opens skins just as they open levels. Skins are only looked for where there is no level
// to play. Throws InputError.
LevelsOrSkins loadLevelsOrAddSkins(Collections& collections, BackgroundTasks& tasks,
                                   SettingsKeeper& settings, const Place& place);

}  // namespace nudge::ui
