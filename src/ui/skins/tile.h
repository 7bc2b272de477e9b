#pragma once

#include <vector>

#include "grid/point.h"
#include "ui/gfx/color.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {

// One square of a skin's picture.
class Tile {
 public:
  enum class Enlarging : bool { Smooth, Crisp };

  explicit Tile(int side) : side_(side), pixels_(static_cast<std::size_t>(side) * side) {}
  // The tile whose top left pixel is at `corner`, in a surface of any format.
  Tile(SDL_Surface& picture, Point corner, int side);

  int side() const { return side_; }
  Area points() const { return pointsOf({side_, side_}); }
  Color operator[](Point p) const { return pixels_[p.y * side_ + p.x]; }
  Color& operator[](Point p) { return pixels_[p.y * side_ + p.x]; }

  bool isOpaque() const;
  Color meanColor() const;

  // Puts a part of `source` in the place of what is here, with its corner at `to`.
  void copy(const Tile& source, Area part, Point to);
  // Paints a part of `top` over this tile, with its corner at `to`.
  void cover(const Tile& top, Area part, Point to);
  // Just the piece, without the `ground` that it was drawn on, so that it can move over any other.
  Tile cutOutFrom(const Tile& ground) const;
  Tile scaled(int side, Enlarging enlarging = Enlarging::Smooth) const;
  // A surface that shares the tile's pixels.
  SdlHandle<SDL_Surface> surface() const;

  friend bool operator==(const Tile&, const Tile&) = default;

 private:
  int side_;
  std::vector<Color> pixels_;
};

// In the channel in which they differ most.
int differenceOf(Color a, Color b);

}  // namespace nudge::ui
