#include "grid/grid.h"

#include <gmock/gmock.h>

#include <set>

#include "grid/geometry.h"

namespace nudge::test {
namespace {

class EveryTiling : public testing::TestWithParam<Tiling> {};
INSTANTIATE_TEST_SUITE_P(, EveryTiling, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(EveryTiling, GridAgreesWithTheNeighbourTable) {
  for (const Size size : {Size{1, 1}, {1, 9}, {2, 8}, {7, 5}, {6, 30}}) {
    const Grid grid(GetParam(), size);
    std::set<Cell> onBoard;
    for (const Point p : pointsOf(size)) onBoard.insert(grid.cellAt(p));
    ASSERT_EQ(onBoard.size(), size.area());
    for (const Point p : pointsOf(size)) {
      EXPECT_EQ(grid.pointOf(grid.cellAt(p)), p);
      for (const Direction direction : grid.directions()) {
        const Cell next = grid.next(grid.cellAt(p), direction);
        const auto expected = neighbourOf(GetParam(), p, direction);
        ASSERT_LT(indexOf(next), grid.cellCount());
        EXPECT_EQ(onBoard.contains(next) ? next : Cell::None,
                  expected ? grid.cellAt(*expected) : Cell::None);
        EXPECT_TRUE(!expected || neighbourOf(GetParam(), *expected, opposite(direction)) == p);
      }
    }
  }
}

TEST_P(EveryTiling, DistanceEqualsBreadthFirstSearch) {
  for (const Point start : pointsOf({2, 2})) {
    std::vector<std::pair<Point, int>> reached{{start, 0}};
    for (std::size_t i = 0; reached[i].second < 7; ++i) {
      const auto [at, steps] = reached[i];
      EXPECT_EQ(stepsBetween(GetParam(), start, at), steps)
          << toString(start) << " to " << toString(at);
      for (const Direction direction : directionsOf(GetParam())) {
        const Point next = neighbourOf(GetParam(), at, direction).value_or(at);
        if (std::ranges::find(reached, next, &std::pair<Point, int>::first) == reached.end())
          reached.emplace_back(next, steps + 1);
      }
    }
  }
}

TEST_P(EveryTiling, HitTestingIsExactUpToEachCornerAndSide) {
  for (const Point p : Area{{-2, -2}, {5, 5}}) {
    const auto& sides = geometry::shapeOf(GetParam(), p).sides;
    const Vec2 anchor = geometry::anchorOf(GetParam(), p);
    const Vec2 centre = geometry::centreOf(GetParam(), p);
    for (std::size_t i = 0; i < sides.size(); ++i) {
      const Vec2 middle = anchor + (sides[i].start + sides[(i + 1) % sides.size()].start) / 2;
      EXPECT_EQ(geometry::pointAt(GetParam(), lerp(centre, anchor + sides[i].start, 0.99F)), p);
      EXPECT_EQ(geometry::pointAt(GetParam(), lerp(centre, middle, 0.99F)), p);
      EXPECT_EQ(geometry::pointAt(GetParam(), lerp(centre, middle, 1.01F)),
                neighbourOf(GetParam(), p, sides[i].across));
    }
  }
}

TEST(Grid, SortsCellsByNearnessAndKeepsTiesInOrder) {
  const Grid grid(Tiling::Square, {5, 5});
  const Cell distant = grid.cellAt({4, 4});
  const Cell below = grid.cellAt({1, 2});
  const Cell above = grid.cellAt({1, 0});
  std::vector cells{distant, below, above};
  grid.sortByNearness(cells, grid.cellAt({1, 1}));
  EXPECT_EQ(cells, (std::vector{below, above, distant}));
}

}  // namespace
}  // namespace nudge::test
