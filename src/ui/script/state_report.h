#pragma once

#include <string>

#include "ui/shell/shell.h"

namespace nudge::ui {

// What a script's `state` prints: one line of JSON.
std::string reportState(Shell& shell);

}  // namespace nudge::ui
