#include "grid/point.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace nudge {
namespace {

std::optional<Point> parsePair(std::string_view text, char separator) {
  const auto parts = split(text, separator);
  if (parts.size() != 2) return std::nullopt;
  const auto first = parseNumber<int>(trim(parts[0]));
  const auto second = parseNumber<int>(trim(parts[1]));
  if (!first || !second) return std::nullopt;
  return Point{*first, *second};
}

}  // namespace

Area Area::spanning(Point a, Point b) { return Area{a, {1, 1}}.including(b); }

Area Area::including(Point p) const {
  if (empty()) return {p, {1, 1}};
  const Point from{std::min(origin.x, p.x), std::min(origin.y, p.y)};
  const Point to{std::max(last().x, p.x), std::max(last().y, p.y)};
  return {from, {to.x - from.x + 1, to.y - from.y + 1}};
}

Area Area::clippedTo(Size bounds) const {
  const Point from{std::max(origin.x, 0), std::max(origin.y, 0)};
  const Point end{std::min(last().x + 1, bounds.width), std::min(last().y + 1, bounds.height)};
  return {from, {std::max(end.x - from.x, 0), std::max(end.y - from.y, 0)}};
}

std::string toString(Point point) { return fmt::format("{},{}", point.x, point.y); }

std::optional<Point> parsePoint(std::string_view text) { return parsePair(text, ','); }

std::optional<Size> parseSize(std::string_view text) {
  const auto pair = parsePair(text, 'x');
  if (!pair || pair->x <= 0 || pair->y <= 0) return std::nullopt;
  return Size{pair->x, pair->y};
}

}  // namespace nudge
