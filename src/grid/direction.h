#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nudge {

// A tiling with n directions uses the first n. On hexagons and triangles, which have no straight
// way up or down, Up leans to the left and Down to the right.
enum class Direction : std::uint8_t { Left, Right, Up, Down, UpRight, DownLeft, UpLeft, DownRight };

inline constexpr std::array kDirections{Direction::Left,   Direction::Right,    Direction::Up,
                                        Direction::Down,   Direction::UpRight,  Direction::DownLeft,
                                        Direction::UpLeft, Direction::DownRight};
inline constexpr std::string_view kDirectionLetters = "lrudnswe";

constexpr std::size_t indexOf(Direction direction) { return static_cast<std::size_t>(direction); }

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(indexOf(direction) ^ 1);
}

constexpr char letterOf(Direction direction) { return kDirectionLetters[indexOf(direction)]; }

constexpr std::optional<Direction> directionOfLetter(char lowerCaseLetter) {
  for (const Direction direction : kDirections) {
    if (letterOf(direction) == lowerCaseLetter) return direction;
  }
  return std::nullopt;
}

}  // namespace nudge
