#pragma once

#include "crates/edit/draft.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// What the editor can do to the level as a whole.
Commands boardCommands(Shell& shell, crates::DraftHistory& history);

}  // namespace nudge::ui
