#pragma once

#include <optional>
#include <string_view>

#include "grid/direction.h"
#include "ui/gfx/canvas.h"
#include "ui/skins/wall_tiles.h"

namespace nudge::ui {

// A picture in the skin format that Sokoban programs share, as docs/manual/formats.md describes it.
class SkinPicture {
 public:
  // From the bytes of a file. Throws InputError with the reason why they are no skin.
  static SkinPicture decode(std::string_view bytes);
  static SkinPicture highContrast();

  // A number that no other skin has.
  std::uint64_t key() const { return key_; }
  bool isLight() const { return isLight_; }
  Tile::Enlarging enlarging() const { return enlarging_; }

  // The rows under the fourth hold either directions or an animation, and only the player can tell.
  bool mayHaveDirections() const { return rows() > kUsualRows; }
  void useDirections(bool uses) { usesDirections_ = uses && mayHaveDirections(); }
  bool usesDirections() const { return usesDirections_; }

  const Tile& floor() const { return at({0, 0}); }
  const Tile& background() const { return at({3, 2}); }
  Color backgroundColor() const { return backgroundColor_; }
  // The tiles last until another size is asked for.
  const WallTiles& walls(int side) const;
  // Goal, crate and pusher are transparent wherever they show what they lie on.
  Tile goal() const;
  Tile crate(bool isOnGoal) const;
  Tile pusher(bool isOnGoal, std::optional<Direction> facing) const;

 private:
  static constexpr int kUsualRows = 4;
  static constexpr int kColumns = 4;

  explicit SkinPicture(SDL_Surface& picture);

  int rows() const { return static_cast<int>(tiles_.size()) / kColumns; }
  const Tile& at(Point place) const { return tiles_[place.y * kColumns + place.x]; }
  Tile groundOf(bool isGoal) const;
  void requireSkinLike() const;

  std::vector<Tile> tiles_;
  // A board has dozens of kinds of wall, and all are put together from the same scaled tiles.
  mutable std::optional<WallTiles> walls_;
  Color backgroundColor_;
  Tile::Enlarging enlarging_ = Tile::Enlarging::Smooth;
  bool isLight_ = false;
  bool usesDirections_ = false;
  std::uint64_t key_ = Canvas::uniqueKey();
};

}  // namespace nudge::ui
