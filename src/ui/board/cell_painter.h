#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ui/board/scene.h"

namespace nudge::ui {

// Paints cells in their true shapes. Make one for each batch of drawing.
class CellPainter {
 public:
  // Bit i stands for side i of the cell's geometry::Shape.
  using Sides = std::uint8_t;

  // Below this unit, cells are plain rectangles.
  static constexpr float kSmallestDetailedUnit = 6;

  explicit CellPainter(const Scene& scene);

  bool detailed() const { return projection_.unit() >= kSmallestDetailedUnit; }

  // A tile with a little gap around it.
  void tile(Point p, Color color);
  // A line just inside the cell's edge.
  void frame(Point p, Color color);
  // A frame with an edge of another colour on both sides.
  void frame(Point p, Color color, Color casing);
  // The cell and some way beyond it.
  void bed(Point p, Color color);
  // A block that merges with its neighbours on the `joined` sides. `lift` is in units.
  void block(Point p, Sides joined, float lift, Color color);
  // Art in the middle of the cell. Nothing if the name is empty, or the cells are small.
  void pattern(Point p, std::string_view art, float lift, Color color);
  // The pattern of the palette's floor, on a tile of that colour.
  void floorPattern(Point p, Color tile) {
    pattern(p, palette_.materials.floor, 0, palette_.patternOn(tile));
  }

 private:
  enum class Style : std::uint8_t { Tile, Frame, Casing, Bed, Block };

  void paint(Point p, Style style, Sides joined, float lift, Color color);
  // Of the picture, in pixels.
  Vec2 halfSizeOf(Parity parity, Style style) const;
  const Picture& pictureOf(Parity parity, Style style, Sides joined);
  Picture makePicture(Parity parity, Style style, Sides joined) const;

  Canvas& canvas_;
  const Palette& palette_;
  const Projection& projection_;
  std::optional<Color> casing_;
  Vec2 plainSize_;
  std::array<Vec2, 2> reaches_;  // By parity.
  std::vector<const Picture*> pictures_;
};

}  // namespace nudge::ui
