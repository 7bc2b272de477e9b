#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// The open level's best solutions, snapshots and games from its file. `playOn` starts a replay.
std::shared_ptr<Sheet> makeSolutionsSheet(Shell& shell, Shell::Action playOn);

}  // namespace nudge::ui
