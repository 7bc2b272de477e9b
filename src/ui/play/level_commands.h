#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// What can be done with the open level and collection, apart from playing.
Commands levelCommands(Shell& shell);

// Opens the editor on work that was never saved, if there is any.
bool recoverDraft(Shell& shell);

// The part of levelCommands() that makes sense while testing a level from the editor.
Commands trialCommands(Shell& shell, const Shell::Action& leave);

}  // namespace nudge::ui
