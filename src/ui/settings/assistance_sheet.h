#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Chooses how much help the player gets.
void showAssistanceSheet(Shell& shell);

}  // namespace nudge::ui
