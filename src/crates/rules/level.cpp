#include "crates/rules/level.h"

#include "crates/rules/validation.h"

namespace nudge::crates {
namespace {

// A pusher's tile may lose its pusher here: in reverse it can start on top of a crate.
Board withCratesAndGoalsSwapped(const Board& board, const CratesAndGoals& deciding) {
  Board swapped = board;
  for (const Point p : deciding.crates) swapped[p] = kFloor;
  for (const Point p : deciding.goals)
    swapped[p] = {Ground::Floor, Piece::Crate, {}, board[p].goalTag};
  for (const Point p : deciding.crates) {
    swapped[p].ground = Ground::Goal;
    swapped[p].goalTag = board[p].crateTag;
  }
  return swapped;
}

}  // namespace

Level::Level(const Board& board, PlayMode mode)
    : grid_(board.tiling(), board.size()),
      mode_(mode),
      tagged_(board.hasTags()),
      cellInfo_(grid_.cellCount()) {
  if (const auto fault = findFault(board)) throw InputError(*fault);
  for (const Point key : board.keys()) {
    if (reversed()) throw InputError("a level with keys cannot be played in reverse");
    keyholes_.push_back({board[key].lock, grid_.cellAt(key)});
    for (const Point door : board.doors()) {
      if (board[door].lock == board[key].lock) keyholes_.back().doors.push_back(grid_.cellAt(door));
    }
  }
  const PlayArea area(board);
  const CratesAndGoals deciding = decidingCratesAndGoals(board, area);
  start_ = reversed() ? withCratesAndGoalsSwapped(board, deciding) : board;
  for (const Point p : board.points()) {
    cellInfo_[grid_.cellAt(p)] = {start_[p].goalTag, start_[p].isGoal(), area.contains(p)};
  }
  for (const Point p : board.pushers()) pushers_.push_back(grid_.cellAt(p));
  for (const Point p : reversed() ? deciding.goals : deciding.crates)
    crates_.push_back(grid_.cellAt(p));
}

}  // namespace nudge::crates
