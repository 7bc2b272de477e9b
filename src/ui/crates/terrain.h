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
  // The same from pictures of a few hundred pixels each, so that a frame costs the same on any
  // board.
  void drawCached(const Scene& scene) const;
  void drawGoals(const Scene& scene) const;

 private:
  bool isFloor(Point p) const;
  std::uint8_t wallsAround(Point p) const;

  crates::Board board_;
  crates::PlayArea area_;
  Outside outside_;
  std::uint64_t key_ = Canvas::uniqueKey();
};

}  // namespace nudge::ui
