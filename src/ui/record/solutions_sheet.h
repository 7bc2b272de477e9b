#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Every solution that is kept for the level in play, and the games in its file.
void showSolutionsSheet(Shell& shell);

}  // namespace nudge::ui
