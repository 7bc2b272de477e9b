#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Chooses how much help the player gets.
std::shared_ptr<Sheet> makeAssistanceSheet(Shell& shell);

}  // namespace nudge::ui
