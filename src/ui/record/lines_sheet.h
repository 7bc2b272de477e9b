#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// The lines and bookmarks of the level in play, as pictures of where each ends.
std::shared_ptr<Sheet> makeLinesSheet(Shell& shell);

// At the cursor.
void dropBookmark(Shell& shell);

}  // namespace nudge::ui
