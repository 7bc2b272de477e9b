#pragma once

#include "ui/shell/puzzle_view.h"
#include "ui/shell/shell.h"

// Sheets that are only for reading.
namespace nudge::ui {

// What is particular to this level's puzzle, and then what all have in common.
std::vector<HelpLine> playHelp(const PuzzleUi& puzzle, const Keymap& keys);

// `lines`, followed by the keys of `commands`.
void showHelp(Shell& shell, std::vector<HelpLine> lines, const Commands& commands);

// The title, author and notes of the open level and its collection.
void showLevelNotes(Shell& shell);

}  // namespace nudge::ui
