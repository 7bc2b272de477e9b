#pragma once

#include <array>

#include "crates/rules/board.h"
#include "ui/crates/skin.h"

namespace nudge::ui {

// What tells one lock from another: the name of its art, and its colour.
std::string emblemOf(crates::Lock lock);
Color colorOf(crates::Lock lock);

// Paints goals, crates and pushers in the scene's skin, and tags, keys and doors. Make one for each
// batch of drawing.
class PiecePainter {
 public:
  explicit PiecePainter(const Scene& scene);

  Spot spotOf(Point p) const;
  // Part of the way from one cell to another.
  Spot spotBetween(Point from, Point to, float progress) const;

  void goal(Point p, crates::Tag tag, float opacity);
  void crate(Spot spot, crates::Tag tag, bool home, float opacity = 1);
  void pusher(Spot spot, const Pose& pose, float opacity = 1) {
    skin_->pusher(spot, pose, opacity);
  }
  // `tile` is a key or a door. As `gone` goes from 0 to 1, it is picked up or opened.
  void lock(Point p, crates::Tile tile, float gone = 0);

  // Every piece of a board, at rest.
  void piecesOf(const crates::Board& board);

 private:
  void tagLabel(Spot spot, crates::Tag tag, Color color);

  const Scene& scene_;
  std::array<float, 2> sizes_;  // By parity.
  std::unique_ptr<Skin> skin_;
};

}  // namespace nudge::ui
