#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Lists every command with its keys, and lets the player change them.
void showKeysSheet(Shell& shell);

}  // namespace nudge::ui
