#include "crates/solve/novelty.h"

#include <gmock/gmock.h>

#include "support/boards.h"

namespace nudge::test {
namespace {

TEST(NoveltyCounts, GoByTheLeastUsedSpotOfEachStage) {
  const auto maze = crates::Maze::of(positionFrom("#######|#@$-.-#|#-$-.-#|#######"));
  ASSERT_TRUE(maze);
  const std::vector<crates::Spot>& starts = maze->crates();
  const std::vector<crates::Spot>& goals = maze->goals();
  crates::NoveltyCounter counter;
  const auto visit = [&](crates::Spot one, crates::Spot other, std::uint64_t stage) {
    WorkMeter meter;
    crates::SearchState state(*maze, meter);
    state.load(std::array{one, other});
    return counter.visit(state, stage);
  };

  EXPECT_EQ(visit(starts[0], starts[1], 1), 0);
  EXPECT_EQ(visit(goals[0], starts[1], 1), 0);
  EXPECT_EQ(visit(starts[0], goals[1], 1), 0);
  EXPECT_EQ(visit(goals[0], goals[1], 1), 1);
  EXPECT_EQ(visit(starts[1], starts[0], 1), 2);
  EXPECT_EQ(visit(starts[0], starts[1], 2), 0);
}

}  // namespace
}  // namespace nudge::test
