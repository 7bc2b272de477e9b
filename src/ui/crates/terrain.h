#pragma once

#include "crates/rules/board.h"
#include "ui/board/scene.h"

namespace nudge::ui {

// The part of a crate board that stands still: floor, goals and walls.
class Terrain {
 public:
  enum class Outside : bool { Hidden, Shown };

  // Floor is drawn wherever `area` says that a pusher could go; an editor shows the rest faintly.
  Terrain(crates::Board board, crates::PlayArea area, Outside outside = Outside::Hidden)
      : board_(std::move(board)), area_(std::move(area)), outside_(outside) {}

  void draw(const Scene& scene) const;
  // Draws from kept pictures of a few hundred pixels, so that a frame costs the same on any board.
  void drawCached(const Scene& scene) const;
  void drawGoals(const Scene& scene, float opacity = 1) const;

  // isFloor() and isWall() may be asked about any point, on the board or off it.
  bool isFloor(Point p) const { return board_.size().contains(p) && area_.contains(p); }
  bool isWall(Point p) const { return board_.size().contains(p) && board_[p].isWall(); }

  bool isGoal(Point p) const { return board_[p].isGoal(); }
  bool showsOutside() const { return outside_ == Outside::Shown; }
  Area pointsIn(const Scene& scene) const {
    return scene.projection.pointsIn(scene.visible, board_.size());
  }

 private:
  crates::Board board_;
  crates::PlayArea area_;
  Outside outside_;
  std::uint64_t key_ = Canvas::uniqueKey();
};

}  // namespace nudge::ui
