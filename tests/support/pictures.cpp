#include "support/pictures.h"

#include <SDL_image.h>

#include "support/places.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::test {
namespace {

ui::SdlHandle<SDL_Surface> surfaceOver(std::vector<ui::Color>& colors, Size size) {
  return ui::own(SDL_CreateRGBSurfaceWithFormatFrom(colors.data(), size.width, size.height, 32,
                                                    4 * size.width, SDL_PIXELFORMAT_RGBA32),
                 "make a picture");
}

}  // namespace

Pixels::Pixels(std::string_view bytes) {
  const auto picture = ui::own(
      IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_TRUE),
      "read a picture");
  size_ = {picture->w, picture->h};
  colors_.resize(size_.area());
  SDL_BlitSurface(picture.get(), nullptr, surfaceOver(colors_, size_).get(), nullptr);
}

Area Pixels::boundsOf(ui::Color color) const {
  Area bounds;
  for (const Point p : pointsOf(size_)) {
    if ((*this)[p] == color) bounds = bounds.including(p);
  }
  return bounds;
}

std::string pictureFile(Size size, const std::function<ui::Color(Point)>& colorAt,
                        PictureFormat format) {
  std::vector<ui::Color> colors;
  for (const Point p : pointsOf(size)) colors.push_back(colorAt(p));
  const auto surface = surfaceOver(colors, size);
  const ScratchFolder folder;
  const std::string file = folder / "picture";
  const int status = format == PictureFormat::Png   ? IMG_SavePNG(surface.get(), file.c_str())
                     : format == PictureFormat::Bmp ? SDL_SaveBMP(surface.get(), file.c_str())
                                                    : IMG_SaveJPG(surface.get(), file.c_str(), 95);
  if (status != 0) ui::throwSdlError("write a picture");
  return bytesOf(file);
}

ui::Color MadeUpSkin::colorAt(Point tile, Point pixel) const {
  const bool isPiece = tile.y >= 4 || (tile.y < 2 && tile.x > 0);
  if (isPiece && !pointsOf({side, side}).grownBy(-side / 4).contains(pixel)) tile = {0, tile.y % 2};
  const int quarter = (pixel.x < side / 2 ? 0 : 1) + (pixel.y < side / 2 ? 0 : 2);
  const auto channel = [](int value) { return static_cast<std::uint8_t>(value); };
  return {channel(10 + 70 * tile.x), channel(20 + 40 * tile.y), channel(100 + 3 * quarter)};
}

std::string MadeUpSkin::file(PictureFormat format) const {
  return pictureFile(
      {tiles.width * side, tiles.height * side},
      [this](Point p) {
        return colorAt({p.x / side, p.y / side}, {p.x % side, p.y % side});
      },
      format);
}

}  // namespace nudge::test
