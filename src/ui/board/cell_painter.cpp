#include "ui/board/cell_painter.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/resources.h"
#include "base/text.h"

namespace nudge::ui {
namespace {

constexpr std::size_t kSideSets = 256;
constexpr std::size_t kStyles = 5;
constexpr float kBedWidth = 0.14F;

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

  template <class Radius>
  std::string path(Radius radiusAt) const {
    std::string text;
    for (std::size_t i = 0; i < size(); ++i) {
      const float radius = std::min(radiusAt(i), length(corner(i + 1) - corner(i)) / 2.5F);
      const Vec2 in = corner(i) - along(i + size() - 1) * radius;
      const Vec2 out = corner(i) + along(i) * radius;
      text += fmt::format("{}{:.2f} {:.2f}Q{:.2f} {:.2f} {:.2f} {:.2f}", i == 0 ? 'M' : 'L', in.x,
                          in.y, corner(i).x, corner(i).y, out.x, out.y);
    }
    return text + 'Z';
  }

  std::string evenPath(float growth, float radius) const {
    return grown([growth](std::size_t) { return growth; }).path([radius](std::size_t) {
      return radius;
    });
  }
};

std::string blockPath(const Outline& cell, CellPainter::Sides joined, float unit) {
  const auto isJoined = [&](std::size_t side) { return (joined >> (side % cell.size()) & 1) != 0; };
  // Joined sides overlap by a pixel, or their smoothed edges would show as seams.
  return cell.grown([&](std::size_t side) { return isJoined(side) ? 1.0F : 0.0F; })
      .path([&](std::size_t corner) {
        return isJoined(corner) || isJoined(corner + cell.size() - 1) ? 0 : 0.3F * unit;
      });
}

}  // namespace

CellPainter::CellPainter(const Scene& scene)
    : canvas_(scene.canvas),
      projection_(scene.projection),
      casing_(scene.casing()),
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

void CellPainter::paint(Point p, Style style, Sides joined, float lift, Color color) {
  const Vec2 anchor = projection_.anchorOf(p);
  if (!detailed()) {
    const Vec2 pitch = projection_.anchorOf({1, 2}) - projection_.anchorOf({0, 0});
    const Vec2 size{std::abs(pitch.x), std::abs(pitch.y)};
    return canvas_.fill(Rect::around(anchor, size / projection_.orientation().sizeOf({1, 2})),
                        color);
  }
  const Parity parity = parityOf(projection_.tiling(), p);
  const Picture*& picture =
      pictures_[2 * (static_cast<std::size_t>(style) + joined) + static_cast<std::size_t>(parity)];
  if (picture == nullptr) picture = &pictureOf(parity, style, joined);
  canvas_.draw(*picture, anchor - Vec2{0, std::round(lift * projection_.unit())}, color);
}

const Picture& CellPainter::pictureOf(Parity parity, Style style, Sides joined) {
  constexpr std::array<std::string_view, kStyles> kTemplates{"tile", "frame", "frame", "bed",
                                                             "block"};
  const std::string_view name = kTemplates[static_cast<std::size_t>(style)];
  const float unit = projection_.unit();

  const Orientation orientation = projection_.orientation();
  Outline cell{!orientation.isMirrored};
  Vec2 half;
  for (const geometry::Side& side : geometry::shapeOf(projection_.tiling(), parity).sides) {
    cell.corners.push_back(orientation(side.start * projection_.scale()));
    half = {std::max(half.x, std::abs(cell.corners.back().x)),
            std::max(half.y, std::abs(cell.corners.back().y))};
  }
  // Squares of odd size keep their edges on whole pixels.
  const bool oddSquare = projection_.tiling() == Tiling::Square && std::lround(unit) % 2 == 1;
  const float margin = 2 + (style == Style::Bed ? 2 * kBedWidth * unit : 0);
  const Size size{2 * static_cast<int>(half.x + margin) + oddSquare,
                  2 * static_cast<int>(half.y + margin) + oddSquare};
  for (Vec2& corner : cell.corners) corner = corner + vec2(size.width, size.height) / 2;

  const std::string key = fmt::format("cell {} {} {} {} {} {} {}", nameOf(projection_.tiling()),
                                      static_cast<int>(parity), static_cast<int>(style), joined,
                                      unit, orientation.isMirrored, orientation.quarterTurns);
  return canvas_.svg(key, size, [&] {
    const float gap = std::max(0.5F, std::round(0.03F * unit));
    const std::array<std::pair<std::string_view, std::string>, 8> fields{{
        {"{width}", std::to_string(size.width)},
        {"{height}", std::to_string(size.height)},
        {"{line}",
         fmt::format("{:.2f}", std::max(1.5F, 0.05F * unit) * (style == Style::Casing ? 2.2F : 1))},
        {"{tile}", cell.evenPath(-gap, 0.12F * unit)},
        {"{frame}", cell.evenPath(-0.055F * unit, 0.12F * unit)},
        {"{inset}", cell.evenPath(-0.13F * unit, 0.16F * unit)},
        {"{bed}",
         cell.evenPath(kBedWidth * unit, kBedWidth * unit)},  // Any rounder leaves notches.
        {"{block}", blockPath(cell, joined, unit)},
    }};
    std::string svg(resource(fmt::format("assets/cells/{}.svg", name)));
    for (const auto& [field, value] : fields) svg = replaceAll(svg, field, value);
    return svg;
  });
}

}  // namespace nudge::ui
