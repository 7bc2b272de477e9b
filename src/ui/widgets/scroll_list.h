#pragma once

#include <functional>
#include <optional>

#include "ui/widgets/gui.h"

namespace nudge::ui {

// Rows of equal height that scroll by wheel, bar, keys or a dragging finger. Only those in view
// are drawn, so their number does not matter.
class ScrollList {
 public:
  using DrawRow = std::function<void(std::size_t index, Rect rect)>;

  void draw(Gui& gui, Rect rect, std::size_t rows, float rowHeight, const DrawRow& drawRow);
  // Scrolls on the next draw, if the row is not in view.
  void reveal(std::size_t row) { toReveal_ = row; }

  // For the next draw of a list that has no controls for the arrow keys to move between.
  void scrollByKeys() { byKeys_ = true; }

 private:
  void followFinger(Gui& gui, Rect content);

  std::uint64_t id_ = Canvas::uniqueKey();
  std::optional<std::size_t> toReveal_;
  bool byKeys_ = false;
  bool dragging_ = false;
  float velocity_ = 0;
};

}  // namespace nudge::ui
