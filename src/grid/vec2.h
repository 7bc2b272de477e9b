#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace nudge {

inline constexpr float kPi = std::numbers::pi_v<float>;

struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
  friend constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
  friend constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
};

template <class X, class Y>
constexpr Vec2 vec2(X x, Y y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr Vec2 lerp(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }
// A quarter turn clockwise on the screen, where y grows downward.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline Vec2 normalized(Vec2 v) { return v == Vec2{} ? v : v / length(v); }
inline Vec2 rounded(Vec2 v) { return {std::floor(v.x + 0.5F), std::floor(v.y + 0.5F)}; }

struct Rect {
  Vec2 min;
  Vec2 max;

  static constexpr Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
  static constexpr Rect around(Vec2 centre, Vec2 size) { return at(centre - size / 2, size); }
  // Between any two opposite corners.
  static constexpr Rect spanning(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  constexpr Vec2 size() const { return max - min; }
  constexpr float width() const { return max.x - min.x; }
  constexpr float height() const { return max.y - min.y; }
  constexpr Vec2 centre() const { return (min + max) / 2; }
  constexpr Rect grown(float by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
  constexpr bool contains(Vec2 p) const {
    return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
  }
  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace nudge
