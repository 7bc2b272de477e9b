#include "crates/state/min_cost_matching.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "support/boards.h"

namespace nudge::test {
namespace {

using crates::CrateIndex;
using crates::MacroMoveGenerator;
using crates::Maze;
using crates::MinCostMatching;
using crates::SearchMode;
using crates::SearchProblem;
using crates::SearchState;
using crates::Spot;

int bestOfAllMatchings(const SearchProblem& problem, const SearchState& state) {
  const Maze& maze = problem.maze();
  std::vector<crates::SpotMap<crates::Distance>> distances;
  for (const Spot target : problem.targets())
    distances.push_back(
        MacroMoveGenerator(maze).distancesTo(problem.emptyState(), problem.mode(), {&target, 1}));

  std::vector<std::size_t> targetOf(state.crates().size());
  std::iota(targetOf.begin(), targetOf.end(), 0);
  int best = INT32_MAX;
  do {
    int pushes = 0;
    for (std::size_t crate = 0; crate < targetOf.size(); ++crate) {
      const int distance = distances[targetOf[crate]][state.crates()[crate]];
      const bool fits = maze.kinds()[crate] == maze.kinds()[targetOf[crate]];
      pushes +=
          fits ? std::min(distance, MinCostMatching::kOutOfReach) : MinCostMatching::kOutOfReach;
    }
    best = std::min(best, pushes);
  } while (std::ranges::next_permutation(targetOf).found);
  return best;
}

TEST(MinCostMatchings, KnowThatTwoCratesCannotShareAGoal) {
  const auto maze = Maze::of(positionFrom("#########|#@$$.--.#|#-------#|#########"));
  ASSERT_TRUE(maze);
  WorkMeter meter;
  SearchState state(*maze, meter);
  state.load(maze->crates());
  MinCostMatching matching(SearchProblem(*maze, SearchMode::Push, meter));
  EXPECT_EQ(matching.evaluate(state), 6);
}

TEST(MinCostMatchings, AreTheBestOfAllAndNeverOverestimateOnRandomBoards) {
  Random random(53);
  std::size_t estimates = 0;
  std::size_t exactEstimates = 0;
  for (int round = 0; round < 300; ++round) {
    const crates::Board board = randomBoard(random, {kTilings[round % kTilings.size()], 9, 6});
    const std::optional<Maze> maze = Maze::of(positionFrom(board));
    if (!maze) continue;
    SCOPED_TRACE(pictureOf(board));
    WorkMeter meter;
    const SearchProblem problem(*maze, below(random, 2) == 0 ? SearchMode::Push : SearchMode::Pull,
                                meter);
    MinCostMatching matching(problem);
    SearchState state = problem.emptyState();
    state.load(maze->origins(problem.mode()));
    for (const Spot to : maze->spots()) {
      if (!state.isFree(to) || below(random, 4) != 0) continue;
      ASSERT_EQ(matching.evaluate(state), bestOfAllMatchings(problem, state));
      const auto crate = static_cast<CrateIndex>(random() % state.crates().size());
      const int estimate = matching.estimateAfter(crate, to);
      state.move(crate, to);
      const int pushes = matching.evaluate(state);
      ASSERT_LE(estimate, pushes);
      ++estimates;
      exactEstimates += estimate == pushes;
    }
  }
  EXPECT_GT(estimates, 500);
  EXPECT_GT(exactEstimates, estimates / 3);
}

}  // namespace
}  // namespace nudge::test
