#pragma once

#include "ui/shell/shell.h"

// The groups of settings that are each just on or off.
namespace nudge::ui {

// It also has buttons that turn the open level's view.
void showViewSheet(Shell& shell);
void showMouseAndTouchSheet(Shell& shell);

}  // namespace nudge::ui
