#pragma once

#include "ui/board/viewport.h"
#include "ui/play/level_timer.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/puzzle_view.h"

// The strips around the board. Each cuts what it needs from `room`.
namespace nudge::ui {

void drawHeader(Gui& gui, Shell& shell, Rect& room, const Viewport* viewport,
                const Commands& commands, const LevelTimer& timer);
void drawSavingFailure(Gui& gui, Workspace& workspace, Rect& room);
// The "Tip:" note of the level that the player is in, if it has one.
void drawTip(Gui& gui, const Workspace& workspace, Rect& room);
// What the puzzle offers that has no place on the board.
void drawOffers(Gui& gui, Session& session, Rect& room);
// Its ways of pointing and the button of its performance, in one row. This one is given its place.
void drawToolRow(Gui& gui, Shell& shell, SimulationPlayer& simulation, Rect place);
void drawProblem(Gui& gui, Shell& shell, Rect& room);

}  // namespace nudge::ui
