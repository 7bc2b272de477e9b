#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Asks what to generate, and opens it.
void showNewPuzzleSheet(Shell& shell);

void openPuzzleOfTheDay(Shell& shell);

}  // namespace nudge::ui
