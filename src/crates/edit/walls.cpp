#include "crates/edit/walls.h"

#include <algorithm>
#include <bitset>

#include "crates/edit/reshape.h"
#include "crates/edit/resize.h"
#include "crates/rules/validation.h"
#include "grid/geometry.h"
#include "grid/motion.h"

namespace nudge::crates {
namespace {

bool isHome(Tile tile) { return tile.hasCrate() && tile.isGoal() && tile.crateTag == tile.goalTag; }

bool isOpen(const Board& board, std::optional<Point> p) {
  return p && board.size().contains(*p) && !board[*p].isWall();
}

// Looks at each candidate, and again at those around any that `settle` says it has changed.
template <class Settle>
void settleAll(const Board& board, std::vector<Point> candidates, Settle settle) {
  while (!candidates.empty()) {
    const Point p = candidates.back();
    candidates.pop_back();
    if (!board.size().contains(p) || !settle(p)) continue;
    const std::vector<Point> around = pointsAround(board.tiling(), p);
    candidates.insert(candidates.end(), around.begin(), around.end());
  }
}

// Supposes every crate at home to be a wall, and frees those that could move all the same.
Board withFrozenCratesAsWalls(const Board& board) {
  Board frozen = board;
  for (const Point p : board.crates()) {
    if (isHome(board[p])) frozen[p] = kWall;
  }
  settleAll(board, board.crates(), [&](Point p) {
    const auto canMove = [&](Direction way) {
      return isOpen(frozen, neighbourOf(board.tiling(), p, way)) &&
             isOpen(frozen, neighbourOf(board.tiling(), p, opposite(way)));
    };
    if (frozen[p] == board[p] || std::ranges::none_of(directionsOf(board.tiling()), canMove))
      return false;
    frozen[p] = board[p];
    return true;
  });
  return frozen;
}

// A lone pusher can only be in a dead end while the way out is clear, so it never pushes from one.
void fillDeadEnds(Board& board, const std::vector<Point>& spared) {
  Board marked = board;
  for (const Point p : spared) marked[p].piece = Piece::Pusher;
  std::vector<Point> all;
  for (const Point p : board.points()) all.push_back(p);
  settleAll(board, all, [&](Point p) {
    const auto exits = std::ranges::count_if(
        geometry::shapeOf(board.tiling(), p).sides, [&](const geometry::Side& side) {
          return isOpen(board, neighbourOf(board.tiling(), p, side.across));
        });
    if (!marked[p].isBareFloor() || exits > 1) return false;
    marked[p] = board[p] = kWall;
    return true;
  });
}

// Clearing away an unfinished crate or goal could make an impossible level possible.
bool shutsOutUnfinishedWork(const Board& board, const CratesAndGoals& deciding) {
  const PlayArea area(board);
  const auto shutOut = [&](Point p) {
    return !area.contains(p) && !board[p].isWall() && !isHome(board[p]);
  };
  const auto inPlay = [&](Point p) { return area.contains(p); };
  return std::ranges::any_of(deciding.crates, shutOut) ||
         std::ranges::any_of(deciding.goals, shutOut) ||
         (!deciding.crates.empty() && std::ranges::none_of(deciding.crates, inPlay));
}

// The keys and doors outside the play area that a lock inside it cannot do without: its key, or its
// doors if they are all out there.
std::vector<Point> neededOutside(const Board& board, const PlayArea& area) {
  const auto locksInside = [&](const std::vector<Point>& parts) {
    std::bitset<kLockCount + 1> locks;
    for (const Point p : parts) {
      if (area.contains(p)) locks.set(indexOf(board[p].lock));
    }
    return locks;
  };
  const auto keys = locksInside(board.keys());
  const auto doors = locksInside(board.doors());
  std::vector<Point> needed;
  for (const Point p : board.points()) {
    const std::size_t lock = indexOf(board[p].lock);
    if ((board[p].isKey() && doors[lock] && !keys[lock]) ||
        (board[p].isDoor() && keys[lock] && !doors[lock]))
      needed.push_back(p);
  }
  return needed;
}

}  // namespace

Board enclosed(const Board& board) {
  const PlayArea area(board);
  if (!area.leak()) return board;
  std::vector<Point> ring;
  Area needed = board.points();
  for (const Point p : board.points()) {
    if (!area.contains(p)) continue;
    for (const Point next : pointsAround(board.tiling(), p)) {
      if (board.size().contains(next)) continue;
      ring.push_back(next);
      needed = needed.including(next);
    }
  }
  // Where a single line would call for padding on the other axis, two are added.
  Point offset{-needed.origin.x, -needed.origin.y};
  if (parityOf(board.tiling(), {offset.x, 0}) == Parity::Odd) ++offset.x;
  if (parityOf(board.tiling(), {0, offset.y}) == Parity::Odd) ++offset.y;
  Board result = withLinesAdded(withLinesAdded(board, Edge::Left, offset.x), Edge::Top, offset.y);
  result = grownTo(result, {offset.x + needed.last().x + 1, offset.y + needed.last().y + 1});
  for (const Point p : ring) result[p + offset] = kWall;
  return result;
}

Board normalized(const Board& board) {
  if (board.pushers().empty()) return board;
  const PlayArea area(board);
  Board result(board.tiling(), board.size());
  std::vector<Point> kept = neededOutside(board, area);
  for (const Point p : board.points()) {
    if (area.contains(p)) kept.push_back(p);
  }
  for (const Point p : kept) {
    for (const Point next : pointsAround(board.tiling(), p)) {
      if (board.size().contains(next)) result[next] = kWall;
    }
  }
  for (const Point p : kept) result[p] = board[p];
  return trimmed(result);
}

Board tidied(const Board& board, const std::vector<Point>& spared) {
  const CratesAndGoals deciding = decidingCratesAndGoals(board, PlayArea(board));
  if (board.pushers().empty() || shutsOutUnfinishedWork(board, deciding)) return board;
  Board result = withFrozenCratesAsWalls(board);
  if (shutsOutUnfinishedWork(result, deciding)) result = board;
  if (result.pushers().size() == 1) fillDeadEnds(result, spared);
  return normalized(result);
}

}  // namespace nudge::crates
