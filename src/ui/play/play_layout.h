#pragma once

#include "ui/widgets/gui.h"

namespace nudge::ui {

// Where the parts of the screen for playing are. A part that is not there has an empty rectangle.
// It depends on the window, the level and the player's tools, but never on the position or on a
// card. So the board stays put.
struct PlayLayout {
  struct Needs {
    bool hasLevelTools = false;
    bool hasTimeline = false;
    std::size_t puzzleButtons = 0;  // The most that there can be at one time.
    bool hasArrowPad = false;
    bool hasDebugger = false;
    std::string_view tip;
    Vec2 board{1, 1};  // Its proportions, as it is seen.
  };

  PlayLayout(const Gui& gui, const Needs& needs);

  Rect header;
  Rect mainTools;
  Rect levelTools;
  Rect puzzleButtons;
  Rect timeline;
  Rect arrowPad;
  Rect debugger;
  Rect board;
};

}  // namespace nudge::ui
