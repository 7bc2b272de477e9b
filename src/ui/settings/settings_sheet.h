#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

std::shared_ptr<Sheet> makeSettingsSheet(Shell& shell);

}  // namespace nudge::ui
