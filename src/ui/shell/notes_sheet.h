#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// The titles, authors and notes of the open level and its collection, and where its file is.
std::string notesAbout(const OpenCollection& current);
void showLevelNotes(Shell& shell);

}  // namespace nudge::ui
