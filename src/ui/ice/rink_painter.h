#pragma once

#include "ice/rules/level.h"
#include "ui/board/scene.h"

namespace nudge::ui {

Color colorOf(ice::Hue hue);

// Paints the parts of an ice level. Make one for each batch of drawing.
class RinkPainter {
 public:
  explicit RinkPainter(const Scene& scene) : scene_(scene), unit_(scene.projection.unit()) {}

  Vec2 centreOf(ice::Place place) const { return scene_.projection.centreOf(ice::pointOf(place)); }

  // Shows the water outside the board, wherever a gap in the walls leads there.
  void waterBeyond(const ice::Board& board) const;
  // Tiles, what is painted on them, and walls.
  void ground(const ice::Board& board) const;
  // What is painted on one tile.
  void markings(const ice::Board& board, Point p) const;
  // `scale` is 1 for its usual size.
  void critter(Vec2 centre, const ice::Critter& critter, float scale = 1, float opacity = 1) const;
  void item(Vec2 centre, ice::Item item, float scale = 1, float opacity = 1) const;
  void effect(std::string_view name, Vec2 centre, float scale, Color color) const;
  // For a board that is not in play.
  void piecesOf(const ice::Board& board) const;

 private:
  void edge(Point p, Direction side, ice::Edge edge) const;
  void tag(Vec2 centre, ice::Hue hue) const;
  void posts(const ice::Board& board) const;
  void offers(const ice::Board& board) const;
  Vec2 middleOf(Point p, std::optional<Direction> side) const;

  const Scene& scene_;
  float unit_;
};

}  // namespace nudge::ui
