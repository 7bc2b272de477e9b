#pragma once

#include <string>

#include "ui/shell/shell.h"

namespace nudge::ui {

// What a script's `state` prints: one line of JSON.
std::string reportState(Shell& shell, const Gui& gui);

}  // namespace nudge::ui
