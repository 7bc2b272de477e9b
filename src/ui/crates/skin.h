#pragma once

#include <memory>

#include "ui/board/scene.h"

namespace nudge::ui {

class Terrain;

// Where a piece is drawn and how wide, in pixels.
struct Spot {
  Vec2 centre;
  float size = 0;
  bool isBetweenCells = false;
};

struct Pose {
  enum class Mood : std::uint8_t { Awake, Asleep, Happy };

  // Ways on the screen. Once the pusher has moved, its heading swings round to where it faces.
  std::optional<Vec2> facing;
  Vec2 heading{0, 1};
  float reach = 0;  // From 0 to 1: how far the hands are held out.
  float hop = 0;    // From 0 to 1: how far it is off the ground in a step.
  Mood mood = Mood::Awake;
  bool isOnGoal = false;

  Color tint() const { return mood == Mood::Asleep ? rgb(0xA9B0C8) : kWhite; }
};

// The look of what every Sokoban level has. Tags, keys, doors and all marks are drawn on top by
// Nudge. One is made for each batch of drawing, and must not outlast its scene.
class Skin {
 public:
  virtual ~Skin() = default;

  // Floors and walls are drawn where they are in view, and the goals between the two.
  virtual void floors(const Terrain& terrain) = 0;
  virtual void walls(const Terrain& terrain) = 0;

  virtual void goal(Spot spot, float opacity) = 0;
  virtual void crate(Spot spot, bool isHome, float opacity) = 0;
  virtual void pusher(Spot spot, const Pose& pose, float opacity) = 0;
};

// Nudge's own art, for any tiling.
std::unique_ptr<Skin> makeOwnSkin(const Scene& scene);
// For a scene of squares that wears a picture.
std::unique_ptr<Skin> makePictureSkin(const Scene& scene);

inline std::unique_ptr<Skin> makeSkin(const Scene& scene) {
  return scene.skin != nullptr ? makePictureSkin(scene) : makeOwnSkin(scene);
}

// Below this size a piece has no face and no number.
inline constexpr float kSmallestWithDetail = 12;

// Thousands of crates can be in view, all alike, and looking up a picture for each would be slow.
class RememberedPicture {
 public:
  template <class Find>
  const Picture& at(float size, Find find) {
    if (size != size_) picture_ = &find();
    size_ = size;
    return *picture_;
  }

 private:
  float size_ = -1;
  const Picture* picture_ = nullptr;
};

}  // namespace nudge::ui
