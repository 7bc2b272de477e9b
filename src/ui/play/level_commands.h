#pragma once

#include "ui/shell/commands.h"

namespace nudge::ui {

// What can be done with the open level and collection, apart from playing. `playOn` replays the
// moves that a command has put on the timeline.
Commands levelCommands(Shell& shell, const Shell::Action& playOn);

void goToLevel(Shell& shell, std::size_t index);
void goOnAfterWin(Shell& shell);

}  // namespace nudge::ui
