#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Tells the player what came of it, naming the text as `what`: "moves". Without any text, the
// clipboard keeps what it has.
void copyToClipboard(Shell& shell, std::string_view what, const std::string& text);

}  // namespace nudge::ui
