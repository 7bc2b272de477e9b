#pragma once

#include "library/campaign/chapters.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// A chapter's levels, with their marks.
void showChapterSheet(Shell& shell, const Chapter& chapter);

}  // namespace nudge::ui
