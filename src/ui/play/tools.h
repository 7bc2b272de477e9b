#pragma once

#include "ui/shell/shell.h"

// The buttons round a level in play. Each group fills a row or a column, whichever `rect` is.
namespace nudge::ui {

// What is needed for every move, and the ways out. `commands` are the screen's.
void drawMainTools(Gui& gui, Shell& shell, Rect rect, const Commands& commands);

// What is about the level as a whole. A newcomer has none of these.
bool hasLevelTools(const Toolbox& toolbox);
void drawLevelTools(Gui& gui, Shell& shell, Rect rect, const Commands& commands);

// The puzzle's own: its ways of pointing, what it offers, and the button of its simulation, which
// may be null.
std::size_t mostPuzzleButtons(const LevelInPlay& level, const SimulationPlayer* simulation);
void drawPuzzleButtons(Gui& gui, Shell& shell, Rect rect, LevelInPlay& level,
                       SimulationPlayer* simulation);

// Points out a tool that has just arrived.
void markIfNew(Gui& gui, const Toolbox& toolbox, PlayTool tool, Rect rect);

}  // namespace nudge::ui
