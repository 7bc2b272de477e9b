#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

void showSettingsSheet(Shell& shell);

}  // namespace nudge::ui
