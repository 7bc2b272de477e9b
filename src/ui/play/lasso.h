#pragma once

#include <vector>

#include "grid/grid.h"
#include "ui/board/scene.h"

namespace nudge::ui {

// A loop being drawn round some cells, in board positions so that it stays put while the view
// moves.
class Lasso {
 public:
  explicit Lasso(Vec2 start) : corners_{start} {}

  void extendTo(Vec2 position) { corners_.push_back(position); }
  // In the order in which the line passes them. A stroke that is nearly straight stands for the
  // rectangle that it spans.
  std::vector<Cell> cellsInside(const Grid& grid) const;
  void draw(const Scene& scene, float width) const;

 private:
  std::vector<Vec2> outline() const;

  std::vector<Vec2> corners_;
};

}  // namespace nudge::ui
