#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Every collection that Nudge knows of, and the levels of one as pictures.
std::shared_ptr<Sheet> makeLevelBrowser(Shell& shell);

void goToNextUnsolved(Shell& shell, Place place, std::shared_ptr<const Collection> collection);

}  // namespace nudge::ui
