#pragma once

#include "crates/edit/draft.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// What the editor can do to the level as a whole: change its tiling or size, and clean it up.
Commands gridCommands(Shell& shell, crates::DraftHistory& history);
Commands cleaningCommands(crates::DraftHistory& history);

}  // namespace nudge::ui
