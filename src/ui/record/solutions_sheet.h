#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Every solution that is kept for the level in play, and the games in its file. `playOn` starts a
// replay.
std::shared_ptr<Sheet> makeSolutionsSheet(Shell& shell, Shell::Action playOn);

}  // namespace nudge::ui
