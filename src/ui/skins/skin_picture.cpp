#include "ui/skins/skin_picture.h"

#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <mutex>
#include <numeric>
#include <set>

#include "base/input_error.h"
#include "base/limits.h"
#include "base/resources.h"
#include "ui/skins/picture_header.h"

namespace nudge::ui {
namespace {

constexpr int kLeastTiles = 4;
constexpr int kMostTiles = 32;
constexpr int kSmallestTile = 4;
// Larger tiles are shrunk at once, which keeps zooming quick.
constexpr int kLargestKeptTile = 256;
constexpr int kMostKeptRows = 6;

// A tile's side is the largest that divides both sides of the picture and leaves enough tiles.
int tileSideOf(Size picture) {
  const int common = std::gcd(picture.width, picture.height);
  int side = std::min(picture.width, picture.height) / kLeastTiles;
  while (side >= kSmallestTile && common % side != 0) --side;
  if (side >= kSmallestTile && std::max(picture.width, picture.height) / side <= kMostTiles)
    return side;
  throw InputError(fmt::format(
      "this is no skin: {}x{} pixels do not divide into {} to {} columns and rows of square tiles, "
      "each at least {} pixels wide",
      picture.width, picture.height, kLeastTiles, kMostTiles, kSmallestTile));
}

// Pixel art has small tiles or few colours.
bool isPixelArt(std::span<const Tile> tiles) {
  constexpr int kLargestSmallTile = 32;
  constexpr std::size_t kMostColors = 256;
  if (tiles.front().side() <= kLargestSmallTile) return true;
  std::set<std::uint32_t> colors;
  for (const Tile& tile : tiles) {
    for (const Point p : tile.points()) colors.insert(std::bit_cast<std::uint32_t>(tile[p]));
    if (colors.size() > kMostColors) return false;
  }
  return true;
}

// The mean difference between two tiles within `part` of the first, and as far away in the second.
float differenceIn(const Tile& first, Area part, const Tile& second, Point away = {}) {
  float sum = 0;
  for (const Point p : part) sum += static_cast<float>(differenceOf(first[p], second[p + away]));
  return sum / static_cast<float>(part.size.area());
}

// Whether the picture changes more from `upper` to `lower` than from row to row on either side.
bool hasEdgeBetween(std::span<const Tile> upper, std::span<const Tile> lower) {
  constexpr float kMoreThanAnyPhoto = 48;
  const int side = upper.front().side();
  const Area lastRow{{0, side - 1}, {side, 1}};
  float across = 0;
  float beside = 0;
  for (std::size_t i = 0; i < upper.size(); ++i) {
    across += differenceIn(upper[i], lastRow, lower[i], {0, 1 - side});
    beside += (differenceIn(upper[i], lastRow, upper[i], {0, -1}) +
               differenceIn(lower[i], {{}, {side, 1}}, lower[i], {0, 1})) /
              2;
  }
  const auto count = static_cast<float>(upper.size());
  return across / count > std::min(2 * beside / count + 2, kMoreThanAnyPhoto);
}

// Whether one piece, which stands out from the floor, is in both tiles, and leaves the corner free.
bool isOnePieceOn(const Tile& floor, const Tile& piece, const Tile& pieceOnGoal) {
  const int side = floor.side();
  const Area middle = floor.points().grownBy(-3 * side / 8);
  const Area corner{{}, {std::max(1, side / 8), std::max(1, side / 8)}};
  const float standsOut = differenceIn(piece, middle, floor);
  return differenceIn(piece, middle, pieceOnGoal) < standsOut / 8 &&
         differenceIn(piece, corner, floor) < standsOut / 8;
}

// As far in from its edge as a tile's frame may reach.
int depthOfFrameIn(const Tile& tile) { return std::max(1, tile.side() / 6); }

// Whether most of the edge that runs `along` from `start` stands out from a line further `inward`.
bool hasLineAlong(const Tile& tile, Point start, Point along, Point inward) {
  constexpr int kPlainToSee = 12;
  for (int depth = 1; depth <= depthOfFrameIn(tile); ++depth) {
    int count = 0;
    for (int step = 0; step < tile.side(); ++step) {
      const Point p = start + along * step;
      count += differenceOf(tile[p], tile[p + inward * depth]) > kPlainToSee;
    }
    if (3 * count >= 2 * tile.side()) return true;
  }
  return false;
}

// Two sides are enough, as the neighbouring tiles then close the frame.
bool hasFrame(const Tile& tile) {
  const int last = tile.side() - 1;
  return (hasLineAlong(tile, {}, {1, 0}, {0, 1}) ||
          hasLineAlong(tile, {0, last}, {1, 0}, {0, -1})) &&
         (hasLineAlong(tile, {}, {0, 1}, {1, 0}) || hasLineAlong(tile, {last, 0}, {0, 1}, {-1, 0}));
}

// Whether the floor shows in the corners of `piece`, also within any frame.
bool leavesCornersTo(const Tile& floor, const Tile& piece) {
  constexpr float kNoiseOfJpeg = 6;
  const int reach = depthOfFrameIn(floor) + 1;
  float sum = 0;
  for (const Point corner : pointsOf({2, 2}))
    sum += differenceIn(piece, {corner * (floor.side() - reach), {reach, reach}}, floor);
  return sum / 4 < kNoiseOfJpeg;
}

// Frames meet their like at every seam, and so hide the edge between floor and walls. Photos that
// are laid out in a grid have frames too, but no floor in common.
bool areFramedTiles(const Tile& floor, const Tile& pusher, const Tile& goal) {
  return hasFrame(floor) && hasFrame(pusher) && hasFrame(goal) && leavesCornersTo(floor, pusher);
}

}  // namespace

SkinPicture SkinPicture::decode(std::string_view bytes) {
  const std::optional<Size> size = claimedSizeOf(bytes);
  if (!size) throw InputError("this is no skin: it is not a PNG, BMP or JPEG picture");
  if (size->width == 0 || size->height == 0)
    throw InputError("the picture is damaged or cut short");
  if (std::max(size->width, size->height) > limits::kSkinSide) {
    throw InputError(
        fmt::format("the picture is {}x{} pixels, and a skin may have at most {} a side",
                    size->width, size->height, limits::kSkinSide));
  }
  tileSideOf(*size);  // Most photos end here, undecoded.

  // SDL_image sets up each format on first use, which two threads must not do at once.
  static std::mutex decoding;
  std::unique_lock lock(decoding);
  const SdlHandle<SDL_Surface> picture(
      IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_TRUE));
  if (!picture) throw InputError(fmt::format("the picture cannot be read: {}", SDL_GetError()));
  lock.unlock();
  SkinPicture skin(*picture);
  skin.requireSkinLike();
  return skin;
}

SkinPicture SkinPicture::highContrast() {
  SkinPicture skin(*rasterise(resource("assets/skins/high-contrast.svg"),
                              {kColumns * kLargestKeptTile, kMostKeptRows * kLargestKeptTile}));
  skin.enlarging_ = Tile::Enlarging::Smooth;
  return skin;
}

SkinPicture::SkinPicture(SDL_Surface& picture) {
  const int side = tileSideOf({picture.w, picture.h});
  for (const Point place : pointsOf({kColumns, std::min(picture.h / side, kMostKeptRows)}))
    tiles_.push_back(Tile(picture, place * side, side).scaled(std::min(side, kLargestKeptTile)));
  // The fourth row ends in the author's credit and in data for other programs.
  if (isPixelArt(std::span(tiles_).first(3 * kColumns))) enlarging_ = Tile::Enlarging::Crisp;
  backgroundColor_ = background().meanColor();
  const Color mean = floor().meanColor();
  isLight_ = mean.a > 0x80 && 0.3 * mean.r + 0.59 * mean.g + 0.11 * mean.b > 140;
}

// Many photos and screenshots divide into tiles too. A skin shows itself by an edge where the walls
// begin, by a frame round its tiles, by a transparent pusher for a solid floor, or by having the
// same pusher in two rows.
void SkinPicture::requireSkinLike() const {
  const Tile& pusher = at({1, 0});
  if (pusher == floor() || at({2, 0}) == floor())
    throw InputError(
        "this is no skin: where a skin has its pusher and crate, it looks just like the floor");
  const auto row = [this](std::size_t index) {
    return std::span(tiles_).subspan(index * kColumns, 3);
  };
  const bool isCutOut = floor().isOpaque() && !pusher.isOpaque();
  if (!isCutOut && !hasEdgeBetween(row(1), row(2)) &&
      !areFramedTiles(floor(), pusher, at({0, 1})) && !isOnePieceOn(floor(), pusher, at({1, 1})))
    throw InputError("this is no skin: it is one scene, not tiles of floor, pieces and walls");
}

Tile SkinPicture::groundOf(bool isGoal) const {
  Tile ground = floor();
  if (isGoal) ground.cover(at({0, 1}), ground.points(), {});
  return ground;
}

Tile SkinPicture::goal() const { return at({0, 1}).cutOutFrom(floor()); }

Tile SkinPicture::crate(bool isOnGoal) const {
  return at({2, isOnGoal ? 1 : 0}).cutOutFrom(groundOf(isOnGoal));
}

Tile SkinPicture::pusher(bool isOnGoal, std::optional<Direction> facing) const {
  constexpr std::array kFacings{Direction::Up, Direction::Left, Direction::Down, Direction::Right};
  if (!facing) return at({1, isOnGoal ? 1 : 0}).cutOutFrom(groundOf(isOnGoal));
  const bool hasOwnTile = isOnGoal && rows() == kMostKeptRows;
  const auto column = static_cast<int>(std::ranges::find(kFacings, *facing) - kFacings.begin());
  return at({column, kUsualRows + (hasOwnTile ? 1 : 0)}).cutOutFrom(groundOf(hasOwnTile));
}

const WallTiles& SkinPicture::walls(int side) const {
  const auto scaled = [&](Point place) { return at(place).scaled(side, enlarging_); };
  if (!walls_ || walls_->cap.side() != side)
    walls_ = {scaled({0, 2}), scaled({1, 2}), scaled({0, 3}), scaled({1, 3}), scaled({2, 2})};
  return *walls_;
}

}  // namespace nudge::ui
