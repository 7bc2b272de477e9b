#pragma once

#include "ui/board/viewport.h"
#include "ui/shell/dialogs.h"

// The strips around the board. Each cuts what it needs from `room`.
namespace nudge::ui {

void drawHeader(Gui& gui, Shell& shell, Rect& room, const Viewport* viewport,
                const Commands& commands);
void drawSavingFailure(Gui& gui, Workspace& workspace, Rect& room);
// The level's "Tip:" note, if it has one.
void drawTip(Gui& gui, const LevelRecord& level, Rect& room);
// The ways of pointing that the puzzle has, and what it offers that has no place on the board.
void drawToolsAndOffers(Gui& gui, Session& session, Rect& room);
void drawProblem(Gui& gui, Shell& shell, Rect& room);

}  // namespace nudge::ui
