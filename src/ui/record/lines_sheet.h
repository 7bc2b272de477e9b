#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// The lines and bookmarks of the level in play, as pictures of where each ends.
void showLinesSheet(Shell& shell);

// Bookmarks the position at the timeline's cursor.
void dropBookmark(Shell& shell);

}  // namespace nudge::ui
