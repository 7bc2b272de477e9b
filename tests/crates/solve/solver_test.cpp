#include "crates/solve/solver.h"

#include <gmock/gmock.h>

#include "crates/optimise/optimiser.h"
#include "crates/solve/portfolio.h"
#include "crates/state/search_state.h"
#include "library/files/collection_files.h"
#include "search/trace.h"
#include "support/boards.h"
#include "support/places.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::Position;
using crates::Step;
using testing::HasSubstr;

Answer solved(const Position& position, const SolveOptions& options = {}) {
  Budget unlimited;
  return solve(position, options, unlimited);
}

std::optional<Deadlock> deadlockIn(const Game& game, std::string_view moves) {
  Budget unlimited;
  const ParsedMoves parsed = game.notation().read(moves);
  if (parsed.error) throw std::logic_error(*parsed.error);
  return game.advisor()->firstDeadlock(parsed.moves, unlimited);
}

// The move, from 1, the number of crates at fault, and the reason.
std::string warningFor(std::string_view rows, std::string_view moves) {
  const auto deadlock = deadlockIn(*gameFrom(rows), moves);
  return deadlock ? std::to_string(deadlock->move + 1) + ' ' +
                        std::to_string(deadlock->culprits.size()) + ' ' + deadlock->reason
                  : "";
}

TEST(Deadlocks, ADeadCell) {
  EXPECT_EQ(warningFor("-----|@$-.-|-----", "RRR"), "3 1 This crate can never reach a goal");
}

TEST(Deadlocks, FrozenCrates) {
  EXPECT_EQ(warningFor("-$---..|--$----|--@----", "U"),
            "1 2 These crates block each other for good");
}

TEST(Deadlocks, TooFewGoalsAlongAWall) {
  EXPECT_EQ(warningFor("-$---.-|---$---|---@.--|-------", "U"),
            "1 2 These crates can't all reach a goal");
}

TEST(Deadlocks, AGoalCutOffByFrozenCrates) {
  EXPECT_EQ(warningFor("#.*.$@-|####-$-|####---", "L"),
            "1 1 This crate is cut off from every free goal");
}

TEST(Deadlocks, AClosedDiagonal) {
  EXPECT_THAT(
      warningFor("---------|--##-----|--#-$----|---$--$@-|----$-#--|-----##--|-....----|---------",
                 "L"),
      HasSubstr("1 4 The pusher can never get behind"));
}

TEST(Deadlocks, MarkTheTargetsThatLose) {
  const auto game = gameFrom("@$-.-");
  const Cell crate = game->grid().cellAt({1, 0});
  Budget unlimited;
  EXPECT_THAT(game->advisor()->losingTargets(crate, game->planner().targetsOf(crate, {}).atOnce, {},
                                             unlimited),
              testing::ElementsAre(game->grid().cellAt({4, 0})));
}

TEST(Deadlocks, NoPositionOfAPublishedSolutionIsFlagged) {
  SKIP_WITHOUT_CAVEPACKER();
  int solutions = 0;
  for (const LevelRecord& level : loadCollection(*cavePackerFolder()).levels) {
    for (const SavedGame& game : level.games) {
      EXPECT_FALSE(deadlockIn(*level.setup->start(PlayMode::Forward), game.moves)) << level.file;
      ++solutions;
    }
  }
  EXPECT_EQ(solutions, 1011);
}

TEST(SearchState, BitboardFloodsEqualBreadthFirstSearch) {
  Random random(20);
  for (int i = 0; i < 800; ++i) {
    const BoardRecipe recipe = i % 2 == 0 ? BoardRecipe{.largestSide = 34}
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
    for (const crates::Spot spot : maze.spots())
      ASSERT_EQ(flooded.reaches(spot), walked.reaches(spot));
  }
}

TEST(Solver, EveryPortfolioSolvesALevelThatStartsSolved) {
  constexpr std::size_t kPortfolios = 7;
  const Position position = positionFrom(crates::parseBoard("#-*|--@|*--", Tiling::Triangle));
  const crates::Maze maze = crates::Maze::of(position).value();
  Budget unlimited;
  const crates::SearchProblem forward(maze, crates::SearchMode::Push, unlimited.meter());
  const crates::SearchProblem backward(maze, crates::SearchMode::Pull, unlimited.meter());
  for (std::size_t index = 0; index < kPortfolios; ++index) {
    crates::Portfolio portfolio(forward, backward, SolveOptions().bytes);
    portfolio.addStrategies(index, kPortfolios);
    EXPECT_EQ(portfolio.run(unlimited), crates::Strategy::Status::Solved) << index;
  }
}

class SolverOnRandomBoards : public testing::TestWithParam<Tiling> {
 protected:
  // Half are known to be solvable; of the rest most are not.
  Position randomPosition(int round) {
    const BoardRecipe recipe{GetParam(), GetParam() == Tiling::Square ? 5 : 4, 3,
                             round % 10 == 9 ? 2 : 1};
    return positionFrom(round % 2 == 0 ? randomSolvedBoard(random, recipe).board
                                       : randomBoard(random, recipe));
  }

  Random random{21};
};
INSTANTIATE_TEST_SUITE_P(, SolverOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(SolverOnRandomBoards, AgreesWithAPlainSearchOnWhetherAndOnTheFewestPushes) {
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 500; ++round) {
    const Position position = randomPosition(round);
    SCOPED_TRACE(pictureOf(position.toBoard()));
    const std::optional<Score> expected = plainSolve(position, Preference::FewestPushes);
    const Answer answer = solved(position, {.threads = round % 3 == 0 ? 6U : 1U, .optimal = true});
    ++outcomes[expected ? 1 : 0];
    ASSERT_EQ(answer.verdict, expected ? Verdict::Found : Verdict::Impossible);
    if (!expected) continue;
    EXPECT_TRUE(wins(position, answer.moves));
    EXPECT_TRUE(answer.optimal);
    ASSERT_EQ(crates::CrateGame(position).costOf(answer.moves).pushes, expected->pushes);
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(50)));
}

TEST_P(SolverOnRandomBoards, AWarningIsNeverWrong) {
  int warnings = 0;
  for (int round = 0; round < 600; ++round) {
    crates::CrateGame game(randomPosition(round));
    const Moves moves = randomMoves(random, game, 30);
    Budget unlimited;
    const auto deadlock = game.advisor()->firstDeadlock(moves, unlimited);
    if (!deadlock) continue;
    ++warnings;
    game.applyAll(MoveSpan(moves).first(deadlock->move + 1));
    ASSERT_FALSE(plainSolve(game.position(), Preference::FewestPushes))
        << pictureOf(rowsOf(game)) << ' ' << deadlock->reason;
  }
  EXPECT_GT(warnings, 50);
}

TEST_P(SolverOnRandomBoards, TheOptimiserReachesTheBestOnSmallBoards) {
  for (int round = 0; round < 150; ++round) {
    const SolvedBoard level = randomSolvedBoard(random, {GetParam(), 4, 3});
    const crates::CrateGame game(positionFrom(level.board));
    const Preference preference =
        round % 2 == 0 ? Preference::FewestMoves : Preference::FewestPushes;
    Budget unlimited;
    const Moves shorter = optimise(game.position(), game.notation().read(level.solution).moves,
                                   preference, unlimited);
    ASSERT_TRUE(wins(game.position(), shorter));
    ASSERT_EQ(game.costOf(shorter), plainSolve(game.position(), preference))
        << pictureOf(level.board) << ' ' << level.solution;
  }
}

constexpr std::string_view kWarehouse =
    "############|#@--#------#|#-$---$-$--#|#-$-#--$-$-#|##-###-$-$-#|#--..#-----#|#-....--$$-#|#--"
    "....----#|#####------#|-----#######";

TEST(Solver, IsDeterministicOnOneThread) {
  const Answer first = solved(positionFrom(kWarehouse));
  ASSERT_TRUE(first.found());
  EXPECT_EQ(solved(positionFrom(kWarehouse)).moves, first.moves);
}

TEST(Solver, GivesUpRatherThanDenyWhenOutOfTimeOrMemory) {
  Budget cancelled;
  cancelled.cancel();
  EXPECT_EQ(solve(positionFrom(kWarehouse), {}, cancelled).verdict, Verdict::GaveUp);
  EXPECT_EQ(solved(positionFrom(kWarehouse), {.bytes = 1}).verdict, Verdict::GaveUp);
}

TEST(Solver, RecordsItsTreeCellsAndPackingOrder) {
  Budget unlimited;
  Trace trace;
  const Answer answer = solve(positionFrom(kWarehouse), {}, unlimited, &trace);
  ASSERT_GE(trace.milestones().size(), 10);
  EXPECT_THAT(std::string(trace.nodes()[1].detail), HasSubstr("to pack"));
  const auto last = std::find_if(trace.expansions().rbegin(), trace.expansions().rend(),
                                 [&](Trace::NodeId id) { return trace[id].winning; });
  EXPECT_EQ(trace.movesTo(*last), answer.moves);
}

TEST(Optimiser, StoppedAtOnceIsNoWorse) {
  const crates::CrateGame game(positionFrom(kWarehouse));
  const Moves solution = solved(game.position()).moves;
  Budget cancelled;
  cancelled.cancel();
  const Moves result = optimise(game.position(), solution, Preference::FewestMoves, cancelled);
  EXPECT_TRUE(wins(game.position(), result));
  EXPECT_LE(result.size(), solution.size());
}

TEST(Solver, SolvesMicrobanAndTheHexagonalLevels) {
  SKIP_WITHOUT_CORPUS();
  for (const char* file : {"classic/Microban.txt", "variants/dwshex.hsb.txt"}) {
    for (const LevelRecord& level : loadCollection(*corpusFolder() / file).levels) {
      EXPECT_TRUE(solved(crates::positionOf(*level.setup->start(PlayMode::Forward))).found())
          << level.title;
    }
  }
}

}  // namespace
}  // namespace nudge::test
