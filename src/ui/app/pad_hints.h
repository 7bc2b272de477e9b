#pragma once

#include "ui/input/controllers.h"
#include "ui/shell/shell.h"

// A strip along the bottom of the window, which says what a game controller's buttons do.
namespace nudge::ui {

inline constexpr float kHeightOfPadHints = 22;
void drawPadHints(Gui& gui, Rect strip, Shell& shell, const Controllers& controllers);

}  // namespace nudge::ui
