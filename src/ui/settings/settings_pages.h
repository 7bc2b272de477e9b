#pragma once

#include "ui/shell/shell.h"

// The pages of the settings.
namespace nudge::ui {

// The main page, which leads to all the others.
void showSettingsSheet(Shell& shell);
void showThemeAndVolume(Shell& shell);
// Chooses how much assistance the player gets.
void showAssistanceSheet(Shell& shell);
// A small level in each skin, to choose from.
void showSkinSheet(Shell& shell);
// Switches for what is shown, and buttons that turn the open level's view.
void showViewSheet(Shell& shell);
void showMouseAndTouchSheet(Shell& shell);
// Lists every command with its keys, and lets the player change them.
void showKeysSheet(Shell& shell);

}  // namespace nudge::ui
