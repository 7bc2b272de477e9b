#include <gmock/gmock.h>

#include "crates/prove/exact_search.h"
#include "crates/prove/push_bound.h"
#include "crates/solve/portfolio.h"
#include "crates/solve/solver.h"
#include "files/collection_files.h"
#include "files/collection_writing.h"
#include "library/generating.h"
#include "support/boards.h"
#include "support/places.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::ExactSearch;
using crates::Maze;
using crates::Objective;
using crates::Position;

// Crates seldom hinder each other on a random board, and always do in a generated level.
Position randomLevelWithLocks(Random& random, std::size_t round) {
  const Tiling tiling = kTilings[round % kTilings.size()];
  Budget unlimited;
  crates::Board board =
      round % 5 == 0
          ? crates::asCrates(
                *generate({"crates", round, tiling, 1 + below(random, 2)}, {unlimited})->setup)
                .board()
          : randomSolvedBoard(random, {tiling, 5, 3}).board;
  if (round % 3 == 0) addLocks(random, board);
  return positionFrom(board);
}

std::uint32_t pushBoundOf(const Maze& maze, std::uint64_t work) {
  Budget budget({.work = work});
  crates::PushBound bound(maze, budget.meter());
  bound.raise(INT16_MAX, SIZE_MAX, budget);
  return bound.pushes();
}

std::uint32_t matchingOf(const Maze& maze) { return pushBoundOf(maze, 0); }

TEST(PushBound, IsNeverAboveTheFewestPushesOfAPlainSearch) {
  Random random(61);
  int raised = 0;
  for (std::size_t round = 0; round < 1000; ++round) {
    const Position position = randomLevelWithLocks(random, round);
    const std::optional<Score> fewest = plainSolve(position, Preference::FewestPushes);
    if (!fewest) continue;
    const Maze maze = Maze::of(position).value();
    const std::uint32_t bound = pushBoundOf(maze, UINT64_MAX);
    ASSERT_LE(bound, fewest->pushes) << levelText({.setup = crates::CrateGame(position).toSetup()});
    raised += bound > matchingOf(maze) ? 1 : 0;
  }
  EXPECT_GT(raised, 50);
}

TEST(PushBound, NamesPushesOfWhichTheSolverMostlyMakesASolutionThatMeetsIt) {
  Random random(63);
  int solved = 0;
  int met = 0;
  for (std::size_t round = 0; round < 300; ++round) {
    const Position position = randomLevelWithLocks(random, round);
    const Maze maze = Maze::of(position).value();
    if (maze.hasLocks() || maze.startsSolved()) continue;
    SCOPED_TRACE(levelText({.setup = crates::CrateGame(position).toSetup()}));
    Budget budget;
    crates::PushBound bound(maze, budget.meter());
    bound.raise(INT16_MAX, SIZE_MAX, budget);
    crates::Portfolio portfolio(maze.allowingOnly(bound.frugalPushes()), 1, std::size_t{64} << 20);
    if (portfolio.run(budget) != crates::Strategy::Status::Solved) continue;
    const crates::Course course = portfolio.solution(budget);
    ASSERT_TRUE(wins(position, movesOf(maze, course, budget.meter())));
    for (const crates::Act act : course)
      ASSERT_TRUE(bound.frugalPushes()[act.from].has(act.direction));
    ++solved;
    met += course.size() == bound.pushes() ? 1 : 0;
  }
  EXPECT_GT(solved, 100);
  EXPECT_GT(met, solved * 3 / 4);
}

// It has no solution to start from, so it has to find the best by itself.
TEST(ExactSearch, FindsTheFewestOfAPlainSearchAndNeverBoundsAboveIt) {
  Random random(62);
  int solved = 0;
  for (std::size_t round = 0; round < 800; ++round) {
    const Position position = randomLevelWithLocks(random, round);
    const Preference preference =
        below(random, 2) == 0 ? Preference::FewestMoves : Preference::FewestPushes;
    const std::optional<Score> fewest = plainSolve(position, preference);
    if (!fewest) continue;
    const crates::CrateGame game(position);
    SCOPED_TRACE(levelText({.setup = game.toSetup()}));
    const Maze maze = Maze::of(position).value();
    const Objective objective{metricOf(preference), {}, maze.startsSolved()};
    const auto ties =
        below(random, 2) == 0 ? ExactSearch::Ties::Broken : ExactSearch::Ties::Ignored;
    Budget budget;
    ExactSearch search(maze, objective, ties, budget.meter());
    Objective::Price price = Objective::priceOf(1000, 0);
    Moves moves;
    while (const auto course = search.run(price, SIZE_MAX, budget)) {
      ASSERT_LE(search.lowerBound(), Metrics(*fewest)[objective.metric]);
      moves = movesOf(maze, *course, budget.meter());
      price = objective.priceOf(game.costOf(moves));
    }
    ASSERT_TRUE(wins(position, moves));
    ASSERT_TRUE(search.hasProved(price));
    ASSERT_EQ(Objective::countIn(price), Metrics(*fewest)[objective.metric]);
    ASSERT_TRUE(ties == ExactSearch::Ties::Ignored || game.costOf(moves) == *fewest);
    ++solved;
  }
  EXPECT_GT(solved, 550);
}

TEST(Bounds, AreNeverAboveAPublishedSolution) {
  SKIP_WITHOUT_CAVEPACKER();
  constexpr std::uint64_t kWork = 300'000;
  int solutions = 0;
  int met = 0;
  for (const LevelRecord& level : loadCollection(cavePackerFolder()->string()).levels) {
    if (level.games.empty()) continue;
    const auto game = level.setup->start(PlayMode::Forward);
    const Maze maze = Maze::of(crates::positionOf(*game)).value();
    const Metrics published = game->metricsOf(game->notation().read(level.games[0].moves).moves);
    ++solutions;
    if (!ExactSearch::canTake(maze) || maze.pushers().size() > 1) continue;
    const std::uint32_t bound = pushBoundOf(maze, 4 * kWork);
    ASSERT_LE(bound, published[Metric::PushCount]) << level.file;
    met += bound == published[Metric::PushCount] ? 1 : 0;
    for (const Metric metric : {Metric::MoveCount, Metric::PushCount}) {
      Budget budget({.work = kWork});
      ExactSearch search(maze, {metric, {}, maze.startsSolved()}, ExactSearch::Ties::Ignored,
                         budget.meter());
      // The published solution beats this, so the search may not prove that nothing does.
      const Objective::Price above = Objective::priceOf(published[metric] + 1, 0);
      if (search.run(above, SIZE_MAX, budget)) continue;
      ASSERT_FALSE(search.hasProved(above)) << level.file;
      ASSERT_LE(search.lowerBound(), published[metric]) << level.file;
    }
  }
  EXPECT_EQ(solutions, 1011);
  EXPECT_GT(met, 100);
}

}  // namespace
}  // namespace nudge::test
