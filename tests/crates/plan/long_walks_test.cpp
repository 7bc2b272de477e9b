#include "crates/plan/long_walks.h"

#include <gmock/gmock.h>

#include "crates/plan/reach.h"
#include "search/budget.h"
#include "search/trace.h"
#include "support/boards.h"
#include "support/patterned_boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::Position;
using crates::Step;

class LongWalksOnEveryTiling : public testing::TestWithParam<Tiling> {
 protected:
  // Checks every walk round a crate on this cell. Returns how many of them leave a corridor.
  static int compareWalksRound(Cell crate, const crates::OneCrateView& view,
                               crates::LongWalks& walks) {
    const Grid& grid = view.grid();
    int throughCorridors = 0;
    for (const Direction side : grid.directions()) {
      const Cell from = grid.next(crate, side);
      if (!view.isOpen(from)) continue;
      const CellMap<int> steps = plainWalkingDistances(view.position(), view.origin(), crate, from);
      for (const Direction otherSide : grid.directions()) {
        const crates::WalkRound walk{crate, from, grid.next(crate, otherSide)};
        if (steps[walk.to] <= 0) continue;
        Moves moves(steps[walk.to]);
        EXPECT_EQ(walks.lengthOf(walk, moves.size() - 1), std::nullopt);
        EXPECT_EQ(walks.lengthOf(walk, moves.size()), moves.size());
        walks.write(walk, moves);
        Cell at = from;
        for (const Move move : moves) {
          at = grid.next(at, Step(move).direction());
          EXPECT_TRUE(view.isOpen(at) && at != crate);
        }
        EXPECT_EQ(at, walk.to);
        throughCorridors += walks.leavesCorridor(walk) ? 1 : 0;
      }
    }
    return throughCorridors;
  }
};

INSTANTIATE_TEST_SUITE_P(, LongWalksOnEveryTiling, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(LongWalksOnEveryTiling, EqualAPlainSearch) {
  Random random(14);
  int throughCorridors = 0;
  for (std::size_t round = 0; round < 2 * kPatterns.size() && !HasFailure(); ++round) {
    crates::Board board = patternedBoard(kPatterns[round % kPatterns.size()], GetParam(), 26);
    for (const Point p : board.points()) {
      if (board[p].isBareFloor() && random() % 100 < 2 * round && p.x + p.y > 8)
        board[p] = crates::kWall;
    }
    SCOPED_TRACE(pictureOf(board));
    const Position position = positionFrom(board);
    const Grid& grid = position.grid();
    const crates::OneCrateView view(position, grid.cellAt(kCrateOfPatternedBoard));
    WorkMeter meter;
    crates::LongWalks walks(grid, crates::CutCells(view), meter);
    const auto joined = grid.flood({view.origin()}, [&](Cell cell) { return view.isOpen(cell); });
    for (const Point p : board.points()) {
      if (joined[grid.cellAt(p)])
        throughCorridors += compareWalksRound(grid.cellAt(p), view, walks);
    }
  }
  EXPECT_GT(throughCorridors, 100);
}

TEST_P(LongWalksOnEveryTiling, LeavePushesExact) {
  Random random(15);
  for (const Pattern pattern : kPatterns) {
    SCOPED_TRACE(nameOf(pattern));
    const Position position = positionFrom(patternedBoard(pattern, GetParam(), 40));
    const Cell crate = position.grid().cellAt(kCrateOfPatternedBoard);
    const std::vector<Cell> reach = reachOf(position, crate);
    for (const Preference preference : {Preference::FewestMoves, Preference::FewestPushes}) {
      const crates::Delivery delivery{
          crate, reach[reach.size() - 1 - random() % (reach.size() / 2)], preference};
      Budget unlimited;
      const Moves moves = planPush(position, delivery, unlimited).moves;
      const Position end = afterLegalMoves(position, moves);
      EXPECT_TRUE(end.hasCrate(delivery.target));
      EXPECT_EQ(end.score(), textbookPushCost(position, delivery));
      Trace trace;
      const Moves traced = planPush(position, delivery, unlimited, &trace).moves;
      EXPECT_EQ(afterLegalMoves(position, traced).score(), end.score());
      EXPECT_EQ(trace.movesTo(trace.expansions().back()), traced);
    }
  }
}

// Work is counted in cells visited, so this holds on any machine.
TEST_P(LongWalksOnEveryTiling, KeepTheWorkInProportionToTheBoard) {
  constexpr int kSide = 120;
  for (const Pattern pattern : kPatterns) {
    const Position position = positionFrom(patternedBoard(pattern, GetParam(), kSide));
    const Cell crate = position.grid().cellAt(kCrateOfPatternedBoard);
    const Cell target = std::ranges::max(reachOf(position, crate));
    Budget linear({.work = std::uint64_t{400} * kSide * kSide});
    EXPECT_TRUE(planPush(position, {crate, target}, linear).found()) << nameOf(pattern);
  }
}

}  // namespace
}  // namespace nudge::test
