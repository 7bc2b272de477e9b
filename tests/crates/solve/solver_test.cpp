#include "crates/solve/solver.h"

#include <gmock/gmock.h>

#include "crates/optimise/optimiser.h"
#include "files/collection_files.h"
#include "search/trace.h"
#include "support/boards.h"
#include "support/places.h"
#include "support/plain_search.h"
#include "ui/words/reasons.h"

namespace nudge::test {
namespace {

using crates::Position;
using crates::Step;
using testing::HasSubstr;

Answer solved(const Position& position, const SolveOptions& options = {}) {
  Budget unlimited;
  return solve(position, options, unlimited);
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
  constexpr std::array<std::size_t, 7> kThreads{1, 2, 1, 4, 1, 8, 16};
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 500; ++round) {
    const Position position = randomPosition(round);
    SCOPED_TRACE(pictureOf(position.toBoard()));
    const std::optional<Score> expected = plainSolve(position, Preference::FewestPushes);
    const Answer answer =
        solved(position, {.threads = kThreads[round / 2 % kThreads.size()], .optimal = true});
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
  int plainWarnings = 0;
  for (int round = 0; round < 600; ++round) {
    crates::CrateGame game(randomPosition(round));
    const Moves moves = randomMoves(random, game, 30);
    Budget unlimited;
    const auto deadlock = game.advisor().firstDeadlock(moves, unlimited);
    if (const auto plain = game.advisor().firstPlainDeadlock(moves, unlimited)) {
      ++plainWarnings;
      ASSERT_TRUE(deadlock && deadlock->move <= plain->move) << pictureOf(rowsOf(game));
    }
    if (!deadlock) continue;
    ++warnings;
    game.applyAll(MoveSpan(moves).first(deadlock->move + 1));
    ASSERT_FALSE(plainSolve(game.position(), Preference::FewestPushes))
        << pictureOf(rowsOf(game)) << ' ' << ui::wordsFor(deadlock->reason);
  }
  EXPECT_GT(warnings, plainWarnings);
  EXPECT_GT(plainWarnings, 30);
}

TEST_P(SolverOnRandomBoards, TheOptimiserReachesTheBestOnSmallBoards) {
  int shortened = 0;
  for (int round = 0; round < 150; ++round) {
    const SolvedBoard level = randomSolvedBoard(random, {GetParam(), 4, 3});
    const crates::CrateGame game(positionFrom(level.board));
    const Preference preference =
        round % 2 == 0 ? Preference::FewestMoves : Preference::FewestPushes;
    Budget unlimited;
    const Moves shorter = optimise(game.position(), game.notation().read(level.solution).moves,
                                   metricOf(preference), unlimited)
                              .moves;
    ASSERT_TRUE(wins(game.position(), shorter));
    ASSERT_EQ(game.costOf(shorter), plainSolve(game.position(), preference))
        << pictureOf(level.board) << ' ' << level.solution;
    shortened += shorter.size() < game.notation().read(level.solution).moves.size() ? 1 : 0;
  }
  EXPECT_GT(shortened, 20);
}

constexpr std::string_view kWarehouse =
    "############|#@--#------#|#-$---$-$--#|#-$-#--$-$-#|##-###-$-$-#|#--..#-----#|#-....--$$-#|#--"
    "....----#|#####------#|-----#######";

TEST(Solver, IsDeterministicOnOneThread) {
  const Answer first = solved(positionFrom(kWarehouse));
  ASSERT_TRUE(first.found());
  EXPECT_EQ(solved(positionFrom(kWarehouse)).moves, first.moves);
}

TEST(Solver, GoesOnFromWhereItGaveUp) {
  const Position position = positionFrom(kWarehouse);
  Budget inOneGo;
  const Answer expected = solve(position, {}, inOneGo);

  std::shared_ptr<PausedSearch> paused;
  Budget inParts;
  Answer answer;
  int parts = 0;
  for (; !answer.found() && parts < 1000; ++parts) {
    Budget part = inParts.branch({.work = 1});
    answer = solve(position, {.paused = &paused}, part);
    EXPECT_EQ(paused == nullptr, answer.found());
  }
  EXPECT_GT(parts, 2);
  EXPECT_EQ(answer.moves, expected.moves);
  EXPECT_EQ(inParts.meter().reading(), inOneGo.meter().reading());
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
  const Moves result = optimise(game.position(), solution, Metric::MoveCount, cancelled).moves;
  EXPECT_TRUE(wins(game.position(), result));
  EXPECT_LE(result.size(), solution.size());
}

TEST(Solver, SolvesMicrobanAndTheHexagonalLevels) {
  SKIP_WITHOUT_CORPUS();
  for (const char* file : {"classic/Microban.txt", "variants/dwshex.hsb.txt"}) {
    for (const LevelRecord& level : loadCollection(inCorpus(file)).levels) {
      EXPECT_TRUE(solved(crates::positionOf(*level.setup->start(PlayMode::Forward))).found())
          << level.title;
    }
  }
}

}  // namespace
}  // namespace nudge::test
