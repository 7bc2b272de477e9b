#pragma once

#include "ui/board/projection.h"

namespace nudge::ui {

// Which part of a board is in view. It keeps the whole board fitted until the player zooms.
class Camera {
 public:
  Camera(Tiling tiling, Size board) : tiling_(tiling), board_(board) {}

  // `uiScale` sets how large and how small cells may get.
  void setViewport(Rect viewport, float uiScale);
  // The fitted board is no larger than this, which leaves room round it.
  void setLargestFit(std::optional<Vec2> pixels) { largestFit_ = pixels; }
  void setBoard(Tiling tiling, Size board);
  void setOrientation(Orientation orientation);
  // Whether a quarter turn would show the board larger in `area`.
  bool gainsByTurning(Rect area) const;

  Projection projection() const;
  Rect viewport() const { return viewport_; }
  Size board() const { return board_; }
  Rect boardOnScreen() const;
  bool fitted() const { return !unit_; }
  // How many times larger the board is than when it is fitted.
  float magnification() const { return unit_ ? *unit_ / fittedUnit() : 1; }

  void fit() { unit_.reset(); }
  // Zooms in on `position`, or on the room that it is in, if the fitted cells would be too small to
  // tap.
  void startAt(Vec2 position, std::optional<Rect> room = {});
  void zoom(float factor, Vec2 aboutScreen);
  void pan(Vec2 byScreen);
  // Moves `share` of the way needed to keep a board position well inside the view, or to
  // centre the room that it is in if that fits. Returns whether there is more to go.
  bool follow(Vec2 position, float share, std::optional<Rect> room = {});

 private:
  float unitToFit(Rect area, Orientation orientation) const;
  float fittedUnit() const { return unitToFit(viewport_, orientation_); }
  // Along the axes of the board.
  Vec2 sizeOfView() const { return orientation_.sizeOf(viewport_.size()); }
  void keepBoardInView();

  Tiling tiling_;
  Size board_;
  Orientation orientation_;
  Rect viewport_{{}, {1, 1}};
  float uiScale_ = 1;
  std::optional<Vec2> largestFit_;
  std::optional<float> unit_;
  Vec2 centre_;
};

}  // namespace nudge::ui
