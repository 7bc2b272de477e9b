#include "ui/board/cell_painter.h"

#include <fmt/core.h>

#include <algorithm>

#include "ui/gfx/convex_shapes.h"

namespace nudge::ui {
namespace {

constexpr std::size_t kSideSets = 256;
constexpr std::size_t kStyles = 5;
constexpr float kBedWidth = 0.08F;
constexpr Color kRimOfBlock = rgb(0xF4F4F4);

// A convex polygon in pixels. Side i runs from corner i to the next.
struct Outline {
  bool isClockwise = true;
  std::vector<Vec2> corners;

  std::size_t size() const { return corners.size(); }
  Vec2 corner(std::size_t i) const { return corners[i % size()]; }
  Vec2 along(std::size_t side) const { return normalized(corner(side + 1) - corner(side)); }
  Vec2 outward(std::size_t side) const {
    return perpendicular(along(side)) * (isClockwise ? -1 : 1);
  }

  // Moves each side outward by its own distance.
  template <class Distance>
  Outline grown(Distance distanceOf) const {
    Outline result{isClockwise};
    for (std::size_t side = 0; side < size(); ++side) {
      const std::size_t before = (side + size() - 1) % size();
      const Vec2 onBefore = corner(side) + outward(before) * distanceOf(before);
      const float shortfall = distanceOf(side) - dot(onBefore - corner(side), outward(side));
      result.corners.push_back(onBefore +
                               along(before) * (shortfall / dot(along(before), outward(side))));
    }
    return result;
  }

  // Each corner becomes a parabola, which begins as far from it as its radius.
  template <class Radius>
  std::vector<Vec2> roundedOff(Radius radiusAt) const {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < size(); ++i) {
      const float radius = std::clamp(radiusAt(i), 0.0F, length(corner(i + 1) - corner(i)) / 2.5F);
      const Vec2 in = corner(i) - along(i + size() - 1) * radius;
      const Vec2 out = corner(i) + along(i) * radius;
      // So many keep within a twentieth of a pixel of the curve.
      const int steps = 1 + static_cast<int>(3 * std::sqrt(radius));
      for (int step = 0; step <= steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        points.push_back(lerp(lerp(in, corner(i), t), lerp(corner(i), out, t), t));
      }
    }
    return points;
  }

  std::vector<Vec2> evenShape(float growth, float radius) const {
    return grown([growth](std::size_t) { return growth; }).roundedOff([radius](std::size_t) {
      return radius;
    });
  }
};

void fillBlock(ConvexShapes& shapes, const Outline& cell, CellPainter::Sides joined, float unit) {
  const auto isJoined = [&](std::size_t side) { return (joined >> (side % cell.size()) & 1) != 0; };
  // Joined sides overlap by a pixel, or their smoothed edges would show as seams.
  const Outline block = cell.grown([&](std::size_t side) { return isJoined(side) ? 1.0F : 0.0F; });
  const auto radiusAt = [&](std::size_t corner) {
    return isJoined(corner) || isJoined(corner + cell.size() - 1) ? 0 : 0.3F * unit;
  };
  shapes.fill(block.roundedOff(radiusAt), kRimOfBlock);
  shapes.fill(cell.evenShape(-0.13F * unit, 0.16F * unit), kWhite);
}

void fillFrame(ConvexShapes& shapes, const Outline& cell, float width, float unit) {
  // The curves of both edges begin side by side, which keeps the line even in the corners.
  const float spread = std::tan(kPi / static_cast<float>(cell.size()));
  const auto edgeAt = [&](float offset) {
    return cell.evenShape(offset - 0.055F * unit, 0.12F * unit + offset * spread);
  };
  shapes.fill(edgeAt(width / 2), kWhite);
  shapes.fill(edgeAt(-width / 2), kWhite.faded(0));
}

// Of the rectangles that stand for cells, and leave no gaps.
Vec2 plainSizeOf(const Projection& projection) {
  const Vec2 pitch = projection.anchorOf({1, 2}) - projection.anchorOf({0, 0});
  return Vec2{std::abs(pitch.x), std::abs(pitch.y)} / projection.orientation().sizeOf({1, 2});
}

// How far a cell reaches from its anchor, across and down the screen.
Vec2 reachOf(const Projection& projection, Parity parity) {
  Vec2 reach;
  for (const geometry::Side& side : geometry::shapeOf(projection.tiling(), parity).sides) {
    const Vec2 corner = projection.orientation()(side.start * projection.scale());
    reach = {std::max(reach.x, std::abs(corner.x)), std::max(reach.y, std::abs(corner.y))};
  }
  return reach;
}

}  // namespace

CellPainter::CellPainter(const Scene& scene)
    : canvas_(scene.canvas),
      palette_(scene.palette),
      projection_(scene.projection),
      casing_(scene.casing()),
      plainSize_(plainSizeOf(projection_)),
      reaches_{reachOf(projection_, Parity::Even), reachOf(projection_, Parity::Odd)},
      pictures_(2 * (kSideSets + kStyles)) {}

void CellPainter::tile(Point p, Color color) { paint(p, Style::Tile, 0, 0, color); }
void CellPainter::frame(Point p, Color color) {
  casing_ ? frame(p, color, *casing_) : paint(p, Style::Frame, 0, 0, color);
}
void CellPainter::frame(Point p, Color color, Color casing) {
  paint(p, Style::Casing, 0, 0, casing);
  paint(p, Style::Frame, 0, 0, color);
}
void CellPainter::bed(Point p, Color color) { paint(p, Style::Bed, 0, 0, color); }
void CellPainter::block(Point p, Sides joined, float lift, Color color) {
  paint(p, Style::Block, joined, lift, color);
}

void CellPainter::pattern(Point p, std::string_view art, float lift, Color color) {
  constexpr float kSmallestUnit = 16;
  if (art.empty() || projection_.unit() < kSmallestUnit) return;
  canvas_.draw(art, projection_.centreOf(p) - Vec2{0, std::round(lift * projection_.unit())},
               projection_.pieceSizeAt(p), color);
}

void CellPainter::paint(Point p, Style style, Sides joined, float lift, Color color) {
  const Vec2 anchor = projection_.anchorOf(p);
  if (!detailed()) return canvas_.fill(Rect::around(anchor, plainSize_), color);
  const Parity parity = parityOf(projection_.tiling(), p);
  const Vec2 centre = anchor - Vec2{0, std::round(lift * projection_.unit())};
  const Vec2 half = halfSizeOf(parity, style);
  if (!canvas_.shows(centre, 2 * std::max(half.x, half.y))) return;
  const Picture*& picture =
      pictures_[2 * (static_cast<std::size_t>(style) + joined) + static_cast<std::size_t>(parity)];
  if (picture == nullptr) picture = &pictureOf(parity, style, joined);
  canvas_.draw(*picture, centre, color);
}

Vec2 CellPainter::halfSizeOf(Parity parity, Style style) const {
  const float margin = 2 + (style == Style::Bed ? 2 * kBedWidth * projection_.unit() : 0);
  return reaches_[static_cast<std::size_t>(parity)] + Vec2{margin, margin};
}

const Picture& CellPainter::pictureOf(Parity parity, Style style, Sides joined) {
  const float unit = projection_.unit();
  const Orientation orientation = projection_.orientation();
  const std::string key = fmt::format("cell {} {} {} {} {} {} {}", nameOf(projection_.tiling()),
                                      static_cast<int>(parity), static_cast<int>(style), joined,
                                      unit, orientation.isMirrored, orientation.quarterTurns);
  return canvas_.keep(key, [&] { return makePicture(parity, style, joined); });
}

Picture CellPainter::makePicture(Parity parity, Style style, Sides joined) const {
  const float unit = projection_.unit();
  const Orientation orientation = projection_.orientation();
  const Vec2 half = halfSizeOf(parity, style);
  // Squares of odd size keep their edges on whole pixels.
  const bool oddSquare = projection_.tiling() == Tiling::Square && std::lround(unit) % 2 == 1;
  const Size size{2 * static_cast<int>(half.x) + oddSquare,
                  2 * static_cast<int>(half.y) + oddSquare};
  Outline cell{!orientation.isMirrored};
  for (const geometry::Side& side : geometry::shapeOf(projection_.tiling(), parity).sides)
    cell.corners.push_back(orientation(side.start * projection_.scale()) +
                           vec2(size.width, size.height) / 2);

  ConvexShapes shapes(size, style == Style::Block ? kRimOfBlock : kWhite);
  const float gap = std::max(0.5F, std::round(0.03F * unit));
  const float line = std::max(1.5F, 0.05F * unit);
  switch (style) {
    case Style::Tile:
      shapes.fill(cell.evenShape(-gap, 0.12F * unit), kWhite);
      break;
    case Style::Frame:
      fillFrame(shapes, cell, line, unit);
      break;
    case Style::Casing:
      fillFrame(shapes, cell, 2.2F * line, unit);
      break;
    case Style::Bed:
      // Any rounder leaves notches.
      shapes.fill(cell.evenShape(kBedWidth * unit, kBedWidth * unit), kWhite);
      break;
    case Style::Block:
      fillBlock(shapes, cell, joined, unit);
      break;
  }
  return canvas_.upload(*shapes.surface());
}

}  // namespace nudge::ui
