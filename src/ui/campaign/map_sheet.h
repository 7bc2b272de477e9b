#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// The campaign's chapters, with a road for each puzzle, and the way to everything else to play.
void showMap(Shell& shell);

}  // namespace nudge::ui
