#pragma once

#include <bitset>

#include "ui/skins/tile.h"

namespace nudge::ui {

// For each cell of the three by three around a wall, row by row, whether it is a wall too.
using WallsAround = std::bitset<9>;

// A skin's tiles for walls, all of one size. The first four are named by their neighbours.
struct WallTiles {
  Tile allSides;
  Tile leftAndRight;
  Tile aboveAndBelow;
  Tile none;
  Tile cap;

  Tile joinedTo(WallsAround walls) const;
};

}  // namespace nudge::ui
