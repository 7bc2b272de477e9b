#include "crates/edit/painting.h"

#include <algorithm>

#include "base/limits.h"
#include "crates/edit/resize.h"
#include "crates/rules/validation.h"

namespace nudge::crates {

bool Brush::isOn(Tile tile) const { return kind != Kind::Erase && painted(tile) == tile; }

Tile Brush::painted(Tile tile) const {
  if ((tile.isWall() || tile.lock != Lock::None) && kind != Kind::Tag) tile = kFloor;
  switch (kind) {
    case Kind::Wall:
      return kWall;
    case Kind::Erase:
      return kFloor;
    case Kind::Crate:
      return {tile.ground, Piece::Crate, tile.goalTag, tile.crateTag};
    case Kind::Goal:
      return {Ground::Goal, tile.piece, tile.goalTag, tile.crateTag};
    case Kind::Pusher:
      return {tile.ground, Piece::Pusher, tile.goalTag};
    case Kind::Key:
      return {.ground = Ground::Key, .lock = lock};
    case Kind::Door:
      return {.ground = Ground::Door, .lock = lock};
    case Kind::Tag:
      // The tag goes on what is on top, so a crate on a goal can differ from it.
      if (tile.hasCrate()) return {tile.ground, tile.piece, tile.goalTag, tag};
      if (tile.isGoal()) return {tile.ground, tile.piece, tag};
  }
  return tile;
}

Tile Brush::unpainted(Tile tile) const {
  if (!isOn(tile)) return tile;
  if (kind == Kind::Tag) return Brush{Kind::Tag}.painted(tile);
  if (kind == Kind::Goal) return {Ground::Floor, tile.piece, Tag::None, tile.crateTag};
  return kind == Kind::Wall || tile.lock != Lock::None
             ? kFloor
             : Tile{tile.ground, Piece::None, tile.goalTag};
}

void paintRectangle(Board& board, Area area, Brush brush) {
  for (const Point p : area.clippedTo(board.size())) {
    const bool onRim = std::ranges::any_of(pointsAround(board.tiling(), p),
                                           [&](Point next) { return !area.contains(next); });
    if (onRim || brush.kind != Brush::Kind::Wall) board[p] = brush.painted(board[p]);
  }
}

Clip Clip::of(const Board& board, Area area) {
  Clip clip{area.clippedTo(board.size())};
  for (const Point p : clip.area) clip.tiles.push_back(board[p]);
  return clip;
}

Area Clip::stamp(Board& board, const Shift& shift) const {
  Area landed;
  for (const Point p : area) landed = landed.including(shift(p));
  landed = landed.clippedTo({limits::kBoardSide, limits::kBoardSide});
  if (landed.empty()) return landed;
  board = grownTo(board, {landed.last().x + 1, landed.last().y + 1});
  auto tile = tiles.begin();
  for (const Point p : area) {
    if (landed.contains(shift(p))) board[shift(p)] = *tile;
    ++tile;
  }
  return landed;
}

std::vector<Remark> remarksOn(const Board& board) {
  std::vector<Remark> remarks;
  for (std::string& fault : findFaults(board)) remarks.push_back({std::move(fault)});
  if (const auto leak = PlayArea(board).leak())
    remarks.push_back({"the walls leak at " + toString(*leak), leak});
  return remarks;
}

}  // namespace nudge::crates
