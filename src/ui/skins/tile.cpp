#include "ui/skins/tile.h"

#include <SDL.h>

#include <algorithm>
#include <array>

#include "grid/square_ways.h"

namespace nudge::ui {
namespace {

std::vector<Point> borderOf(const Tile& tile) {
  std::vector<Point> border;
  for (const Point p : tile.points()) {
    if (!tile.points().grownBy(-1).contains(p)) border.push_back(p);
  }
  return border;
}

// A picture that has been through JPEG, or has been resized, repeats its ground only roughly.
int noiseBetween(const Tile& piece, const Tile& ground) {
  constexpr int kNoiseOfLossyPicture = 20;
  std::size_t same = 0;
  std::size_t similar = 0;
  for (const Point p : piece.points()) {
    const int difference = differenceOf(piece[p], ground[p]);
    same += difference == 0;
    similar += difference <= kNoiseOfLossyPicture;
  }
  return 4 * same >= 3 * similar ? 0 : kNoiseOfLossyPicture;
}

}  // namespace

int differenceOf(Color a, Color b) {
  return std::max(
      {std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

Tile::Tile(SDL_Surface& picture, Point corner, int side) : Tile(side) {
  const SDL_Rect part{corner.x, corner.y, side, side};
  SDL_SetSurfaceBlendMode(&picture, SDL_BLENDMODE_NONE);
  if (SDL_BlitSurface(&picture, &part, surface().get(), nullptr) != 0) throwSdlError("read a skin");
}

SdlHandle<SDL_Surface> Tile::surface() const {
  return surfaceOver(pixels_.data(), {side_, side_}, side_, SDL_PIXELFORMAT_RGBA32);
}

bool Tile::isOpaque() const {
  return std::ranges::all_of(pixels_, [](Color pixel) { return pixel.a == SDL_ALPHA_OPAQUE; });
}

Color Tile::meanColor() const {
  std::array<std::size_t, 4> sums{};
  for (const Color pixel : pixels_)
    sums = {sums[0] + pixel.r, sums[1] + pixel.g, sums[2] + pixel.b, sums[3] + pixel.a};
  const auto mean = [&](std::size_t channel) {
    return static_cast<std::uint8_t>(sums[channel] / pixels_.size());
  };
  return {mean(0), mean(1), mean(2), mean(3)};
}

void Tile::copy(const Tile& source, Area part, Point to) {
  for (int row = 0; row < part.size.height; ++row) {
    std::copy_n(source.pixels_.data() + (part.origin.y + row) * source.side_ + part.origin.x,
                part.size.width, pixels_.data() + (to.y + row) * side_ + to.x);
  }
}

void Tile::cover(const Tile& top, Area part, Point to) {
  for (const Point p : part) {
    Color& pixel = (*this)[to + p - part.origin];
    const Color paint = top[p];
    if (pixel.a == 0 || paint.a == SDL_ALPHA_OPAQUE) {
      pixel = paint;
    } else if (paint.a != 0) {
      pixel = mix(pixel, {paint.r, paint.g, paint.b}, static_cast<float>(paint.a) / 0xFF);
    }
  }
}

// In a noisy picture, what is only like the ground has to join up with the border too. Otherwise a
// gray piece on a gray floor would be full of holes.
Tile Tile::cutOutFrom(const Tile& ground) const {
  Tile piece = *this;
  if (!isOpaque()) return piece;
  const int noise = noiseBetween(*this, ground);
  for (std::vector<Point> open = borderOf(*this); !open.empty();) {
    const Point p = open.back();
    open.pop_back();
    if (!points().contains(p) || piece[p].a == 0 || differenceOf(piece[p], ground[p]) > noise)
      continue;
    piece[p].a = 0;
    for (const Direction way : kWays) open.push_back(p + offsetOf(way));
  }
  for (const Point p : points()) {
    if (noise == 0 && piece[p] == ground[p]) piece[p].a = 0;
  }
  return piece;
}

// SDL blends only neighbouring pixels, so to lose none of them it may at most halve a tile at once.
Tile Tile::scaled(int side, Enlarging enlarging) const {
  if (side == side_) return *this;
  if (side_ > 2 * side) return scaled((side_ + 1) / 2).scaled(side);
  Tile result(side);
  const auto stretch =
      side > side_ && enlarging == Enlarging::Crisp ? SDL_SoftStretch : SDL_SoftStretchLinear;
  if (stretch(surface().get(), nullptr, result.surface().get(), nullptr) != 0)
    throwSdlError("scale a skin");
  // SDL's rounding can leave the floor a little transparent.
  if (isOpaque()) {
    for (Color& pixel : result.pixels_) pixel.a = SDL_ALPHA_OPAQUE;
  }
  return result;
}

}  // namespace nudge::ui
