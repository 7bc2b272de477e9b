#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Asks what to generate, and opens it.
std::shared_ptr<Sheet> makeNewPuzzleSheet(Shell& shell);

void openPuzzleOfTheDay(Shell& shell);

}  // namespace nudge::ui
