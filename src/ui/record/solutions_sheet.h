#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Every solution that is kept for the level in play, and the games in its file.
std::shared_ptr<Sheet> makeSolutionsSheet(Shell& shell);

}  // namespace nudge::ui
