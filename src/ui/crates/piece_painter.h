#pragma once

#include <array>

#include "crates/rules/board.h"
#include "ui/board/scene.h"

namespace nudge::ui {

// Where a piece is drawn and how wide, in pixels.
struct Spot {
  Vec2 centre;
  float size = 0;
};

struct Pose {
  enum class Mood : std::uint8_t { Awake, Asleep, Happy };

  Vec2 heading{0, 1};
  float reach = 0;  // From 0 to 1: how far the hands are held out.
  float hop = 0;    // From 0 to 1: how far it is off the ground in a step.
  Mood mood = Mood::Awake;
};

// What tells one lock from another: the name of its art, and its colour.
std::string emblemOf(crates::Lock lock);
Color colorOf(crates::Lock lock);

// Paints goals, crates, pushers, keys and doors. Make one for each batch of drawing.
class PiecePainter {
 public:
  explicit PiecePainter(const Scene& scene);

  Spot spotOf(Point p) const;
  // Part of the way from one cell to another.
  Spot spotBetween(Point from, Point to, float progress) const;

  void goal(Point p, crates::Tag tag);
  void crate(Spot spot, crates::Tag tag, bool home, float opacity = 1);
  void pusher(Spot spot, const Pose& pose, float opacity = 1);
  // `tile` is a key or a door. As `gone` goes from 0 to 1, it is picked up or opened.
  void lock(Point p, crates::Tile tile, float gone = 0);

  // Every piece of a board, at rest.
  void piecesOf(const crates::Board& board);

 private:
  struct Remembered {
    float size = 0;
    const Picture* picture = nullptr;
  };

  const Picture& art(Remembered& last, std::string_view name, float size);
  void tagLabel(Spot spot, crates::Tag tag, Color color);

  const Scene& scene_;
  std::array<float, 2> sizes_;  // By parity.
  Remembered goal_;
  Remembered crate_;
  Remembered crateAtHome_;
};

}  // namespace nudge::ui
