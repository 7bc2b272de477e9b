#pragma once

#include "ui/shell/puzzle_ui.h"

namespace nudge::ui {

// One for each of puzzles().
PuzzleUis puzzleUis();

}  // namespace nudge::ui
