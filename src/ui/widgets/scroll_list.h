#pragma once

#include <functional>
#include <optional>

#include "ui/widgets/gui.h"

namespace nudge::ui {

// Rows of equal height that scroll by wheel, bar, keys or a dragging finger. Only those in view
// are drawn, so their number does not matter.
class ScrollList {
 public:
  using DrawItem = std::function<void(std::size_t index, Rect rect)>;

  void draw(Gui& gui, Rect rect, std::size_t rows, float rowHeight, const DrawItem& drawRow) {
    drawGrid(gui, rect, rows, 1, rowHeight, drawRow);
  }
  // A list with several items to a row, in reading order.
  void drawGrid(Gui& gui, Rect rect, std::size_t count, std::size_t columns, float rowHeight,
                const DrawItem& drawItem);
  // Scrolls on the next draw, if the item is not in view.
  void reveal(std::size_t index) { toReveal_ = index; }
  // Scrolls so that what follows the item is in view too.
  void revealAtTop(std::size_t index) { toPutAtTop_ = index; }

  // For the next draw of a list that has no controls for the arrow keys to move between.
  void scrollByKeys() { byKeys_ = true; }

 private:
  void followFinger(Gui& gui, Rect content);

  std::uint64_t id_ = Canvas::uniqueKey();
  std::optional<std::size_t> toReveal_;
  std::optional<std::size_t> toPutAtTop_;
  bool byKeys_ = false;
  bool dragging_ = false;
  float velocity_ = 0;
};

}  // namespace nudge::ui
