#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>

#include "files/collection_files.h"
#include "ui/input/clock.h"

namespace nudge::ui {

struct WindowOptions {
  std::string file;                  // Empty to go on where the player left off.
  std::optional<std::size_t> level;  // From 1.
  ReadAs readAs;
  std::filesystem::path dataFolder;  // Empty for the user's own.
  std::string script;
};

// Runs until the window is closed or the script ends. If the file or level asked for cannot be
// opened, that is shown in the window and written to `errors`, and the result is false.
bool runWindow(const WindowOptions& options, Clock& clock, std::ostream& out, std::ostream& errors);

}  // namespace nudge::ui
