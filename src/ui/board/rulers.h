#pragma once

#include "ui/board/scene.h"
#include "ui/widgets/gui.h"

// The numbers of a board's columns and rows, along its top and its left side.
namespace nudge::ui {

// What is left of `area` for the board.
Rect insideRulers(const Gui& gui, Rect area);
// Rulers keep to the board's edges, or to those of the view where the board goes beyond it.
void drawRulers(Gui& gui, const Scene& scene, Size board);

}  // namespace nudge::ui
