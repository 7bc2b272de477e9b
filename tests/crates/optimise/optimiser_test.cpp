#include "crates/solve/optimiser.h"

#include <gmock/gmock.h>

#include "crates/optimise/shortener.h"
#include "crates/solve/solver.h"
#include "files/collection_writing.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::CrateGame;
using crates::Maze;
using crates::Position;

// A level with any tiling, tags, keys and pushers, and a solution that begins with random moves.
struct WanderedLevel {
  CrateGame game;
  Moves solution;
};

WanderedLevel wanderedLevel(Random& random, int largestSide, int mostCrates, int pushers = 1) {
  while (true) {
    const Tiling tiling = kTilings[below(random, kTilings.size())];
    crates::Board board =
        randomSolvedBoard(random, {tiling, largestSide, mostCrates, pushers}).board;
    if (below(random, 3) == 0) addLocks(random, board);
    const CrateGame game(positionFrom(board));
    Moves moves = randomMoves(random, game, 40);
    Position position = game.position();
    const auto win = std::ranges::find_if(moves, [&](Move move) {
      return position.solved() || (position.apply(crates::Step(move)), false);
    });
    moves.erase(win, moves.end());
    Budget budget({.work = 1'000'000});
    const Answer onward = solve(position, {}, budget);
    moves.insert(moves.end(), onward.moves.begin(), onward.moves.end());
    if (onward.found()) return {CrateGame(game.position()), moves};
  }
}

TEST(Optimiser, ReachesAndProvesTheBestOnSmallBoards) {
  Random random(21);
  int shortened = 0;
  for (std::size_t round = 0; round < 500; ++round) {
    const auto [game, given] = wanderedLevel(random, 4, 3);
    SCOPED_TRACE(levelText({.setup = game.toSetup()}) + game.notation().write(given));
    const Preference fewest = round % 2 == 0 ? Preference::FewestMoves : Preference::FewestPushes;
    Budget unlimited;
    const Answer best =
        optimise(game.position(), given, {metricOf(fewest), 1 + round % 3}, unlimited);
    ASSERT_TRUE(wins(game.position(), best.moves));
    ASSERT_TRUE(best.optimal);
    ASSERT_EQ(game.costOf(best.moves), plainSolve(game.position(), fewest));
    shortened += best.moves.size() < given.size() ? 1 : 0;
  }
  EXPECT_GT(shortened, 200);
}

// The exact search would hide a fault in the passes, so these run alone.
TEST(Optimiser, PassesLeaveASolutionWhereverTheyAreStopped) {
  Random random(42);
  int shortened = 0;
  for (std::size_t round = 0; round < 1000; ++round) {
    const auto [game, given] = wanderedLevel(random, 6, 4);
    SCOPED_TRACE(levelText({.setup = game.toSetup()}) + game.notation().write(given));
    const Maze maze = Maze::of(game.position()).value();
    const crates::Objective objective{kMetrics[round % 4], {}, maze.startsSolved()};
    Budget budget({.work = std::uint64_t{300} << round % 11});
    crates::BestCourse best(maze, objective, courseOf(maze, game.position(), given),
                            budget.meter());
    crates::Shortener shortener(maze, best, round, 1 << 20, budget.meter());
    while (!budget.exhausted()) shortener.runPass(budget);
    const Moves moves = movesOf(maze, best.course(), budget.meter());
    ASSERT_TRUE(wins(game.position(), moves));
    const std::uint32_t count = game.metricsOf(moves)[objective.metric];
    ASSERT_EQ(count, crates::Objective::countIn(best.price()));
    ASSERT_LE(count, game.metricsOf(given)[objective.metric]);
    shortened += count < game.metricsOf(given)[objective.metric] ? 1 : 0;
  }
  EXPECT_GT(shortened, 300);
}

TEST(Optimiser, ChangesNothingOutsideAStretch) {
  Random random(43);
  int shortened = 0;
  for (std::size_t round = 0; round < 600; ++round) {
    const auto [game, given] = wanderedLevel(random, 4, 3, round % 4 == 0 ? 2 : 1);
    const std::size_t begin = random() % given.size();
    const std::size_t end = begin + 1 + random() % (given.size() - begin);
    SCOPED_TRACE(fmt::format("{}{} {}-{}", levelText({.setup = game.toSetup()}),
                             game.notation().write(given), begin, end));
    Budget unlimited;
    const Answer best = optimise(game.position(), given, {.stretch = {begin, end}}, unlimited);
    ASSERT_TRUE(wins(game.position(), best.moves));
    ASSERT_GE(best.moves.size(), given.size() - (end - begin));
    ASSERT_TRUE(
        std::ranges::equal(MoveSpan(best.moves).first(begin), MoveSpan(given).first(begin)));
    const std::size_t kept = given.size() - end;
    ASSERT_TRUE(std::ranges::equal(MoveSpan(best.moves).last(kept), MoveSpan(given).last(kept)));
    ASSERT_EQ(best.optimal, end - begin == given.size() && game.position().idlePushers().empty());
    shortened += best.moves.size() < given.size() ? 1 : 0;
  }
  EXPECT_GT(shortened, 150);
}

// The two crates are pushed in turns, which costs a walk each time.
constexpr std::string_view kTwoLanes =
    "-----------|@$-------.-|-----------|-----------|-$-------.-|-----------";
constexpr std::string_view kInTurns = "RRlldddRRuuuRRlldddRRuuuRRRRlllldddRRRR";

TEST(Optimiser, ReportsEachGainAndKeepsTheLastWhenCancelled) {
  const CrateGame game(positionFrom(kTwoLanes));
  Budget budget;
  std::vector<Moves> gains;
  const auto onGain = [&](MoveSpan moves) {
    gains.emplace_back(moves.begin(), moves.end());
    budget.cancel();
  };
  const Moves given = game.notation().read(kInTurns).moves;
  const Answer answer = optimise(game.position(), given, {.onGain = onGain}, budget);
  ASSERT_THAT(gains, testing::Not(testing::IsEmpty()));
  EXPECT_EQ(answer.moves, gains.back());
  EXPECT_TRUE(game.metricsOf(answer.moves).beats(game.metricsOf(given), Metric::MoveCount));
  EXPECT_TRUE(wins(game.position(), answer.moves));
}

TEST(Optimiser, WithNoMemoryOrTimeIsNoWorse) {
  const CrateGame game(positionFrom(kTwoLanes));
  const Moves given = game.notation().read(kInTurns).moves;
  Budget unlimited;
  Budget spent({.work = 0});
  for (const Answer& answer : {optimise(game.position(), given, {.bytes = 1}, unlimited),
                               optimise(game.position(), given, {}, spent)}) {
    EXPECT_TRUE(wins(game.position(), answer.moves));
    EXPECT_EQ(answer.moves.size(), given.size());
    EXPECT_FALSE(answer.optimal);
  }
}

TEST(Tidying, DropsRoundTripsAndNeedlessWalks) {
  const CrateGame game(positionFrom("---------|@$--.----|---------|-----$--.|---------"));
  const Maze maze = Maze::of(game.position()).value();
  const auto push = [&](int x, int y, Direction direction = Direction::Right) {
    return crates::Push{maze.spotOf(game.grid().cellAt({x, y})), direction};
  };
  const crates::Pushes pushes{push(5, 3, Direction::Up),
                              push(1, 1),
                              push(5, 2, Direction::Down),
                              push(5, 3),
                              push(2, 1),
                              push(6, 3),
                              push(3, 1),
                              push(7, 3)};
  Budget unlimited;
  const Moves wandering = movesOf(maze, courseOf(maze, pushes), unlimited.meter());
  ASSERT_TRUE(wins(game.position(), wandering));
  EXPECT_EQ(game.costOf(tidied(game.position(), wandering, unlimited)),
            plainSolve(game.position(), Preference::FewestMoves));
}

}  // namespace
}  // namespace nudge::test
