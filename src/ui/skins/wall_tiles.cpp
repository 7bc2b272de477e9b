#include "ui/skins/wall_tiles.h"

namespace nudge::ui {

// Each quarter comes from the tile that is joined on the same two sides. The cap lies centred on a
// corner where four walls meet, so each of them gets the opposite quarter of it.
Tile WallTiles::joinedTo(WallsAround walls) const {
  const int side = cap.side();
  const auto isWall = [&](Point offset) { return walls[3 * (offset.y + 1) + offset.x + 1]; };
  const auto start = [side](int sign) { return sign < 0 ? 0 : side / 2; };
  const auto extent = [side](int sign) { return sign < 0 ? side / 2 : side - side / 2; };
  const auto startInCap = [&](int sign) { return sign < 0 ? extent(1) : 0; };
  Tile wall(side);
  for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
    const Area quarter{{start(corner.x), start(corner.y)}, {extent(corner.x), extent(corner.y)}};
    const bool across = isWall({corner.x, 0});
    const bool upright = isWall({0, corner.y});
    const Tile& source =
        across ? (upright ? allSides : leftAndRight) : (upright ? aboveAndBelow : none);
    wall.copy(source, quarter, quarter.origin);
    if (across && upright && isWall(corner))
      wall.cover(cap, {{startInCap(corner.x), startInCap(corner.y)}, quarter.size}, quarter.origin);
  }
  return wall;
}

}  // namespace nudge::ui
