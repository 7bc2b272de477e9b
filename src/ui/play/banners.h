#pragma once

#include "ui/board/viewport.h"
#include "ui/play/level_timer.h"
#include "ui/shell/shell.h"

// The strips around the board. Each cuts what it needs from `room`.
namespace nudge::ui {

void drawHeader(Gui& gui, Shell& shell, Rect& room, const Viewport* viewport,
                const Commands& commands, const LevelTimer& timer);
void drawSavingFailure(Gui& gui, const Store& store, Rect& room);
// The "Tip:" note of the level that the player is in, if it has one.
void drawTip(Gui& gui, const OpenCollection& current, Rect& room);
// What the puzzle offers that has no place on the board.
void drawOffers(Gui& gui, Shell& shell, LevelInPlay& level, Rect& room);
// The puzzle's ways of pointing and the button of its simulation, in a row that is given its place.
void drawToolRow(Gui& gui, Shell& shell, LevelInPlay& level, SimulationPlayer& simulation,
                 Rect place);
void drawProblem(Gui& gui, std::string_view text, Rect& room);

}  // namespace nudge::ui
