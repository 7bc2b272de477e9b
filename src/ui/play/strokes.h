#pragma once

#include "puzzle/query.h"

namespace nudge::ui {

// Takes the stroke on to `goal`, which is `cell` or off the board. Cells that were skipped are
// filled in, and going back a cell takes the last one off.
inline void extendStroke(Stroke& stroke, Point goal, Cell cell) {
  std::vector<Point>& path = stroke.path;
  while (path.back() != goal) {
    const Point by = goal - path.back();
    const Point next =
        path.back() + (std::abs(by.x) > std::abs(by.y) ? Point{by.x < 0 ? -1 : 1, 0}
                                                       : Point{0, by.y < 0 ? -1 : 1});
    path.size() > 1 && path[path.size() - 2] == next ? path.pop_back() : path.push_back(next);
  }
  stroke.to = cell;
}

}  // namespace nudge::ui
