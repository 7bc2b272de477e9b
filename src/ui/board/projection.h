#pragma once

#include "grid/geometry.h"
#include "grid/orientation.h"

namespace nudge::ui {

// Where a board lies on the screen. The scale is rounded so that every cell's anchor is a whole
// pixel, which keeps pictures sharp and their joints invisible.
class Projection {
 public:
  Projection() = default;
  // Shows the board position `focus` at the screen position `at`, with a unit of at most `pixels`.
  Projection(Tiling tiling, float pixels, Vec2 focus, Vec2 at, Orientation orientation = {});

  // The largest projection that shows all of a board in `area`, up to `largestUnit`.
  static Projection fitting(Tiling tiling, Size board, Rect area, float largestUnit,
                            Orientation orientation = {});
  // `margin` is in cells, on each side.
  static float unitToFit(Tiling tiling, Size board, Rect area, Orientation orientation,
                         float margin);

  Tiling tiling() const { return tiling_; }
  Vec2 origin() const { return origin_; }
  Orientation orientation() const { return orientation_; }
  // Along the axes of the board, not those of the screen.
  Vec2 scale() const { return scale_; }
  float unit() const { return (scale_.x + scale_.y) / 2; }
  Projection shifted(Vec2 by) const;

  Vec2 toScreen(Vec2 position) const { return origin_ + orientation_(position * scale_); }
  Vec2 toBoard(Vec2 screen) const { return orientation_.inverse()(screen - origin_) / scale_; }
  Rect regionOnScreen(Rect region) const;
  Vec2 anchorOf(Point p) const { return rounded(toScreen(geometry::anchorOf(tiling_, p))); }
  Vec2 centreOf(Point p) const { return toScreen(geometry::centreOf(tiling_, p)); }
  Point pointAt(Vec2 screen) const { return geometry::pointAt(tiling_, toBoard(screen)); }
  // The cells that touch a part of the screen, on an endless board or on one of a given size.
  Area pointsIn(Rect screen) const;
  Area pointsIn(Rect screen, Size board) const { return pointsIn(screen).clippedTo(board); }

  // The way on the screen that a way on a board of squares leads.
  Direction asSeen(Direction way) const;
  // The columns and rows of the board that a step across and down the screen comes to.
  Point stepOnBoard(Point onScreen) const;

  // How wide a piece in this cell is.
  float pieceSizeAt(Point p) const;

 private:
  Tiling tiling_ = Tiling::Square;
  Orientation orientation_;
  Vec2 scale_{1, 1};
  Vec2 origin_;
};

}  // namespace nudge::ui
