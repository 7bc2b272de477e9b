#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grid/point.h"
#include "ui/gfx/color.h"

namespace nudge::test {

// The pixels of a picture file.
class Pixels {
 public:
  explicit Pixels(std::string_view bytes);

  Size size() const { return size_; }
  ui::Color operator[](Point p) const { return colors_.at(p.y * size_.width + p.x); }
  // Of all that have this colour.
  Area boundsOf(ui::Color color) const;

 private:
  Size size_;
  std::vector<ui::Color> colors_;
};

enum class PictureFormat : std::uint8_t { Png, Bmp, Jpeg };

std::string pictureFile(Size size, const std::function<ui::Color(Point)>& colorAt,
                        PictureFormat format = PictureFormat::Png);

// A skin without transparency, in which every quarter of every tile has a colour of its own. Its
// pieces are squares in the middle of their tiles, with the floor or the goal round them.
struct MadeUpSkin {
  int side = 16;
  Size tiles{4, 6};

  ui::Color colorAt(Point tile, Point pixel) const;
  std::string file(PictureFormat format = PictureFormat::Png) const;
};

}  // namespace nudge::test
