#pragma once

#include "ui/board/viewport.h"
#include "ui/platform/display.h"
#include "ui/shell/commands.h"

// What the keyboard does to any board, in play or in an editor.
namespace nudge::ui {

Commands zoomCommands(Viewport& viewport);
Command fullScreenCommand(Display& display);
// The commands that move the cursor, or none while there is no cursor.
Commands cursorCommands(Viewport& viewport, Size board);

}  // namespace nudge::ui
