#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// A small level in each skin, to choose from.
std::shared_ptr<Sheet> makeSkinSheet(Shell& shell);

}  // namespace nudge::ui
