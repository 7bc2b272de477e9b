#pragma once

#include "rails/rules/simulation.h"
#include "ui/board/scene.h"

namespace nudge::ui {

// A place on the screen, and a heading in degrees clockwise from the right.
struct TrackPose {
  Vec2 centre;
  float degrees = 0;
};

Color colorOf(const rails::Board::Car& car);

// Paints the parts of a rail level. Make one for each batch of drawing.
class TrackPainter {
 public:
  explicit TrackPainter(const Scene& scene) : scene_(scene), unit_(scene.projection.unit()) {}

  // `along` runs from 0 at the side where the car comes in to 1 where it leaves.
  TrackPose poseOn(Point p, Direction in, Direction out, float along) const;

  // The grass, with a bed of ballast under the level's own track.
  void meadow(const rails::Board& board) const;
  void fixedPiece(Point p, rails::Piece which) const;
  void laidPiece(Point p, rails::Piece which, float opacity = 1) const;
  void piece(Point p, rails::Piece piece, Color ties, Color rails) const;

  // What a tile has below the cars, and above them. `isWorked` is for a gate or a stop that is no
  // longer as it began.
  void underCars(Point p, const rails::Tile& tile) const;
  void overCars(Point p, const rails::Tile& tile, bool isWorked) const;
  void semaphore(Point p, bool isRed, float opacity = 1) const;
  void car(const rails::Board::Car& car, TrackPose pose, float opacity = 1) const;

  void engine(rails::Ground which, TrackPose pose, float opacity = 1) const;
  // For a board that is not in play.
  void whole(const rails::Board& board) const;

 private:
  // The art stays the right way up however the view is turned, so ways below are those on the
  // screen.
  Direction seen(Direction way) const { return scene_.projection.asSeen(way); }
  // The way that a piece lies on the screen: Right or Down.
  Direction alongOf(rails::Piece piece) const;
  void turned(std::string_view name, Point p, Direction way, Color tint = kWhite) const;
  void turned(std::string_view name, TrackPose pose, Color tint) const;
  // The colour and shape that a tile shares with its group, or with the other end of its tunnel.
  void sign(Vec2 centre, float size, const rails::Tile& tile) const;
  Vec2 cornerOf(Point p, Vec2 towards) const;

  const Scene& scene_;
  float unit_;
};

}  // namespace nudge::ui
