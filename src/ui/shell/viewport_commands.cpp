#include "ui/shell/viewport_commands.h"

#include <algorithm>

namespace nudge::ui {

Commands zoomCommands(Viewport& viewport) {
  constexpr float kStep = 1.25F;
  return {{CommandId::ZoomIn, [&viewport] { viewport.zoomAtCentre(kStep); }},
          {CommandId::ZoomOut, [&viewport] { viewport.zoomAtCentre(1 / kStep); }}};
}

Command fullScreenCommand(Display& display) {
  return {display.fullScreen() ? CommandId::LeaveFullScreen : CommandId::FullScreen,
          [&display] { display.setFullScreen(!display.fullScreen()); }};
}

Commands cursorCommands(Viewport& viewport, Size board) {
  if (!viewport.cursor()) return {};
  const auto move = [&](CommandId id, Point step) {
    const Point to = *viewport.cursor() + viewport.projection().stepOnBoard(step);
    // The board may have been turned or made smaller under the cursor.
    const Point onBoard{std::max(std::min(to.x, board.width - 1), 0),
                        std::max(std::min(to.y, board.height - 1), 0)};
    return Command{.id = id,
                   .action = [&viewport, onBoard] { viewport.setCursor(onBoard); },
                   .heading = vec2(step.x, step.y)};
  };
  return {move(CommandId::CursorLeft, {-1, 0}), move(CommandId::CursorRight, {1, 0}),
          move(CommandId::CursorUp, {0, -1}), move(CommandId::CursorDown, {0, 1})};
}

}  // namespace nudge::ui
