#pragma once

#include "ui/shell/commands.h"

// Sheets that are only for reading.
namespace nudge::ui {

// Without `how`, a heading.
struct HelpLine {
  std::string what;
  std::string how;
};

std::vector<HelpLine> playHelp();

// `lines`, followed by the keys of `commands`.
std::shared_ptr<Sheet> makeHelp(Shell& shell, std::vector<HelpLine> lines,
                                const Commands& commands);

// The title, author and notes of the open level and its collection.
std::shared_ptr<Sheet> makeLevelNotes(Shell& shell);

}  // namespace nudge::ui
