#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/point.h"
#include "grid/vec2.h"
#include "ui/gfx/color.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {

// 0xAARRGGBB. The colour is not multiplied by the alpha.
using Argb = std::uint32_t;

class Bitmap;

// Draws on opaque pixels in memory, which it does not own. It stands in for SDL's software
// renderer, which is several times slower over a pixel that is tinted or translucent.
class Raster {
 public:
  // The pixels of the renderer's window, clipped as the renderer is, and with all that it has been
  // told to draw. Nothing unless it is the software renderer. They last until the window changes.
  static std::optional<Raster> of(SDL_Renderer* renderer);

  // `stride` is the number of pixels from one row to the next.
  Raster(Argb* pixels, int stride, Area clip) : pixels_(pixels), stride_(stride), clip_(clip) {}

  void fill(Area area, Color color) const;
  void draw(const Bitmap& bitmap, Point corner, Color tint) const;
  // With smooth sides and square ends. It must not be level.
  void slantedLine(Vec2 from, Vec2 to, float width, Color color) const;

 private:
  Argb* row(int y) const { return pixels_ + y * stride_; }

  Argb* pixels_;
  int stride_;
  Area clip_;
};

// The pixels of a picture, laid out for a Raster to draw.
class Bitmap {
 public:
  explicit Bitmap(SDL_Surface& surface);
  // An opaque picture, to be drawn on through raster().
  Bitmap(Size size, Color background);

  Raster raster() { return {pixels_.data(), stride_, pointsOf(size_)}; }
  Bitmap stretched(Size size) const;
  SdlHandle<SDL_Texture> upload(SDL_Renderer* renderer) const;

 private:
  friend Raster;

  struct Columns {
    int begin = 0;
    int end = 0;
  };

  explicit Bitmap(Size size);

  const Argb* row(int y) const { return pixels_.data() + y * stride_; }
  SdlHandle<SDL_Surface> surface() const;
  void findInk();

  Size size_;
  int stride_;
  std::vector<Argb> pixels_;
  std::vector<Columns> inked_;  // For each row. All outside them is transparent.
  bool isOpaque_ = true;
};

}  // namespace nudge::ui
