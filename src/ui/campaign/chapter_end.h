#pragma once

#include "library/campaign/chapters.h"
#include "ui/shell/dialogs.h"

namespace nudge::ui {

// Where a win in the open chapter leads: to its next level, to one that was left out, or to the
// chapter's end. `wasSolved` is whether the level had been solved before it was opened.
Reply wayOnIn(Shell& shell, const Chapter& chapter, bool wasSolved);

}  // namespace nudge::ui
