#pragma once

#include <cstdint>

#include "grid/vec2.h"

namespace nudge {

// One of the eight ways to hold a board before the eye. Unlike a Motion it need not lay the tiling
// onto itself, so hexagons can take a quarter turn too.
struct Orientation {
  // It mirrors left to right first, and then turns clockwise.
  bool isMirrored = false;
  std::uint8_t quarterTurns = 0;

  static constexpr Orientation turnedRight() { return {false, 1}; }
  static constexpr Orientation turnedLeft() { return {false, 3}; }
  static constexpr Orientation leftToRight() { return {true, 0}; }
  static constexpr Orientation topToBottom() { return {true, 2}; }

  constexpr Vec2 operator()(Vec2 v) const {
    if (isMirrored) v.x = -v.x;
    for (int turn = 0; turn < quarterTurns; ++turn) v = perpendicular(v);
    return v;
  }
  constexpr bool swapsAxes() const { return quarterTurns % 2 == 1; }
  // For a width and a height, which have no sign.
  constexpr Vec2 sizeOf(Vec2 size) const { return swapsAxes() ? Vec2{size.y, size.x} : size; }

  constexpr Orientation then(Orientation next) const {
    const int own = next.isMirrored ? 4 - quarterTurns : quarterTurns;
    return {isMirrored != next.isMirrored,
            static_cast<std::uint8_t>((own + next.quarterTurns) % 4)};
  }
  constexpr Orientation inverse() const {
    return isMirrored ? *this
                      : Orientation{false, static_cast<std::uint8_t>((4 - quarterTurns) % 4)};
  }

  friend constexpr bool operator==(Orientation, Orientation) = default;
};

}  // namespace nudge
