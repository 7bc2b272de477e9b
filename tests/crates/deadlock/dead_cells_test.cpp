#include <gmock/gmock.h>

#include "crates/game/crate_advisor.h"
#include "crates/state/maze.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

// With the pusher anywhere on the level's floor.
bool canBeWonFrom(const crates::Level& level, Cell crate) {
  const Grid& grid = level.grid();
  for (const Direction side : grid.directions()) {
    const Cell pusher = grid.next(crate, side);
    if (!level.isInside(pusher)) continue;
    crates::Board board = level.start();
    for (const Point p : board.points()) board[p].piece = crates::Piece::None;
    board[grid.pointOf(crate)].piece = crates::Piece::Crate;
    board[grid.pointOf(pusher)].piece = crates::Piece::Pusher;
    if (plainSolve(positionFrom(board), Preference::FewestMoves)) return true;
  }
  return false;
}

TEST(DeadCells, AreThoseFromWhichAPlainSearchCannotWin) {
  Random random(20);
  std::size_t found = 0;
  for (std::size_t round = 0; round < 120; ++round) {
    const crates::Position position = positionFrom(randomBoard(
        random, {.tiling = kTilings[round % kTilings.size()], .largestSide = 6, .mostCrates = 1}));
    const crates::Level& level = position.level();
    // The crate or the goal may be walled off from the pusher.
    if (!crates::Maze::of(position)) continue;
    SCOPED_TRACE(pictureOf(level.start()));
    std::vector<Cell> expected;
    for (const Point p : level.start().points()) {
      const Cell cell = level.grid().cellAt(p);
      if (level.isInside(cell) && !level.isGoal(cell) && !canBeWonFrom(level, cell))
        expected.push_back(cell);
    }
    Budget budget;
    EXPECT_THAT(crates::CrateAdvisor(position).deadCells(budget),
                testing::UnorderedElementsAreArray(expected));
    found += expected.size();
  }
  EXPECT_GT(found, 200);
}

}  // namespace
}  // namespace nudge::test
