#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Shows the open file's titles in each common encoding, and reads it again in the chosen one.
void showEncodingSheet(Shell& shell);

}  // namespace nudge::ui
