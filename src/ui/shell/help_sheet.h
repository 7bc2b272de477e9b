#pragma once

#include "ui/shell/puzzle_view.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// The gestures of this level's puzzle and the tools, as far as the player has met them.
void showPlayHelp(Shell& shell, const Commands& commands);

// `lines`, followed by the keys of `commands`.
void showHelp(Shell& shell, std::vector<HelpLine> lines, const Commands& commands);

}  // namespace nudge::ui
