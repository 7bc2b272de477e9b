#include "crates/state/search_state.h"

#include <gmock/gmock.h>

#include "crates/state/cut_vertices.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

TEST(SearchState, BitboardFloodsEqualBreadthFirstSearch) {
  Random random(20);
  for (int i = 0; i < 800; ++i) {
    const BoardRecipe recipe = i % 2 == 0 ? BoardRecipe{.largestSide = i % 4 == 0 ? 70 : 34}
                                          : BoardRecipe{kTilings[i / 2 % kTilings.size()], 10};
    const crates::Maze maze =
        crates::Maze::of(positionFrom(randomSolvedBoard(random, recipe).board)).value();
    WorkMeter meter;
    crates::SearchState flooded(maze, meter);
    crates::SearchState walked(maze, meter);
    flooded.load(maze.crates());
    walked.load(maze.crates());
    flooded.findReachable(maze.pushers()[0]);
    walked.measureWalks(maze.pushers()[0]);
    ASSERT_EQ(std::pair(flooded.key(), flooded.reachableCount()),
              std::pair(walked.key(), walked.reachableCount()));
    crates::CutVertices floor(maze);
    floor.surveyAll(walked);
    const std::size_t regions = std::ranges::count_if(
        maze.spots(), [&](crates::Spot spot) { return floor.regionOf(spot) == spot; });
    ASSERT_EQ(flooded.countRegions(), regions);
    ASSERT_EQ(walked.countRegions(), regions);
    for (const crates::Spot spot : maze.spots())
      ASSERT_EQ(flooded.reaches(spot), walked.reaches(spot));
  }
}

}  // namespace
}  // namespace nudge::test
