#pragma once

#include "base/dice.h"
#include "crates/rules/board.h"

namespace nudge::crates {

inline constexpr std::array<std::string_view, 4> kDungeonShapes{"chain", "hub", "branches", "loop"};

// Where a dungeon's sections lie and how they join. They are in the order of play: the key in one
// opens the doors into the next.
struct FloorPlan {
  // The door is in the outer wall of the earlier section. Each way leads from there through one
  // section's outer wall, and ends with a step just inside.
  struct Gateway {
    std::size_t from;
    std::size_t to;
    Point door;
    std::vector<Point> wayBack;
    std::vector<Point> wayOn;
  };

  Size size;
  std::vector<Area> sections;  // With their outer walls. They do not overlap.
  std::vector<Gateway> gateways;
};

constexpr Area insideOf(Area section) { return section.grownBy(-1); }

// `inside` is the size of a section within its walls, as it would be on squares.
FloorPlan drawFloorPlan(std::string_view shape, int sections, Size inside, Tiling tiling,
                        Dice& dice);

}  // namespace nudge::crates
