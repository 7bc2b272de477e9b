#include "ui/shell/viewport_commands.h"

#include <algorithm>

namespace nudge::ui {

Commands zoomCommands(Viewport& viewport) {
  constexpr float kStep = 1.25F;
  return {{CommandId::ZoomIn, [&viewport] { viewport.zoomAtCentre(kStep); }},
          {CommandId::ZoomOut, [&viewport] { viewport.zoomAtCentre(1 / kStep); }}};
}

Commands cursorCommands(Viewport& viewport, Size board) {
  if (!viewport.cursor()) return {};
  const auto moveBy = [&](Point step) {
    const Point to = *viewport.cursor() + viewport.projection().stepOnBoard(step);
    return [&viewport, board, to] {
      // The board may have been turned or made smaller under the cursor.
      viewport.setCursor(Point{std::max(std::min(to.x, board.width - 1), 0),
                               std::max(std::min(to.y, board.height - 1), 0)});
    };
  };
  return {{CommandId::CursorLeft, moveBy({-1, 0})},
          {CommandId::CursorRight, moveBy({1, 0})},
          {CommandId::CursorUp, moveBy({0, -1})},
          {CommandId::CursorDown, moveBy({0, 1})}};
}

}  // namespace nudge::ui
