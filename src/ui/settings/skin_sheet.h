#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// A small level in each skin, to choose from.
void showSkinSheet(Shell& shell);

}  // namespace nudge::ui
