#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nudge {

// Column and row, from 0 at the top left.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point p, int factor) { return {p.x * factor, p.y * factor}; }
};

struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  constexpr bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
  friend constexpr bool operator==(Size, Size) = default;
};

// A rectangle of points, which iterates in row-major order.
struct Area {
  Point origin;
  Size size;

  struct Iterator {
    Point at;
    int left = 0;
    int right = 0;

    constexpr Point operator*() const { return at; }
    constexpr bool operator==(const Iterator& other) const { return at == other.at; }
    constexpr Iterator& operator++() {
      if (++at.x == right) at = {left, at.y + 1};
      return *this;
    }
  };

  // The smallest area that holds both points.
  static Area spanning(Point a, Point b);

  constexpr bool empty() const { return size.width <= 0 || size.height <= 0; }
  constexpr bool contains(Point p) const { return size.contains(p - origin); }
  constexpr Point last() const { return origin + Point{size.width - 1, size.height - 1}; }
  constexpr Iterator begin() const { return {origin, origin.x, origin.x + size.width}; }
  constexpr Iterator end() const { return {origin + Point{0, empty() ? 0 : size.height}}; }
  // On every side. A negative margin shrinks it.
  constexpr Area grownBy(int margin) const {
    return {origin - Point{margin, margin}, {size.width + 2 * margin, size.height + 2 * margin}};
  }
  Area including(Point p) const;
  Area clippedTo(Size bounds) const;
  friend constexpr bool operator==(const Area&, const Area&) = default;
};

constexpr Area pointsOf(Size size) { return {{}, size}; }

// "X,Y" and "WxH".
std::string toString(Point point);
std::optional<Point> parsePoint(std::string_view text);
std::optional<Size> parseSize(std::string_view text);

}  // namespace nudge
