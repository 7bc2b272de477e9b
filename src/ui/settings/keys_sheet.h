#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Lists every command with its keys, and lets the player change them.
std::shared_ptr<Sheet> makeKeysSheet(Shell& shell);

}  // namespace nudge::ui
