#pragma once

#include <array>
#include <cstdint>

#include "grid/direction.h"

// On squares, no walk to another side of a crate is shorter than an open one along the ring of
// eight cells around it, so those walks can be looked up.
namespace nudge::crates::ring {

inline constexpr std::size_t kSides = 4;
inline constexpr std::size_t kLongestWalk = 6;

// Bit d is the cell in Direction d from the crate, the four diagonal ones included.
using OpenCells = std::uint8_t;

// Three quarters of the way round; after every second step the pusher is beside the crate.
constexpr std::array<Direction, kLongestWalk> route(Direction side, std::size_t sense) {
  const Direction turn = kDirections[((indexOf(side) & 2) ^ 2) + sense];
  return {turn, opposite(side), opposite(side), opposite(turn), opposite(turn), side};
}

constexpr Direction cornerBetween(Direction a, Direction b) {
  const bool left = a == Direction::Left || b == Direction::Left;
  if (a == Direction::Up || b == Direction::Up)
    return left ? Direction::UpLeft : Direction::UpRight;
  return left ? Direction::DownLeft : Direction::DownRight;
}

// The start of route(side, sense); of length 0 where the ring does not lead there.
struct Walk {
  std::uint8_t length = 0;
  std::uint8_t sense = 0;
};
using WalksBySide = std::array<Walk, kSides>;

constexpr WalksBySide walksFrom(Direction side, OpenCells open) {
  const auto isOpen = [open](Direction cell) { return (open >> indexOf(cell) & 1) != 0; };
  WalksBySide walks{};
  for (std::uint8_t sense = 0; sense < 2; ++sense) {
    Direction at = side;
    for (std::uint8_t length = 2; length <= kLongestWalk; length += 2) {
      const Direction next = route(side, sense)[length - 2];
      if (!isOpen(cornerBetween(at, next)) || !isOpen(next)) break;
      at = next;
      Walk& walk = walks[indexOf(at)];
      if (walk.length == 0 || length < walk.length) walk = {length, sense};
    }
  }
  return walks;
}

// By the open cells, the side that the pusher is on, and the side that it wants.
inline constexpr auto kWalks = [] {
  std::array<std::array<WalksBySide, kSides>, 256> table{};
  for (std::size_t open = 0; open < table.size(); ++open) {
    for (std::size_t side = 0; side < kSides; ++side) {
      table[open][side] = walksFrom(kDirections[side], static_cast<OpenCells>(open));
    }
  }
  return table;
}();

}  // namespace nudge::crates::ring
