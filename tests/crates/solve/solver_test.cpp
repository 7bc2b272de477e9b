#include "crates/solve/solver.h"

#include <gmock/gmock.h>

#include "files/collection_files.h"
#include "files/collection_writing.h"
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

TEST_P(SolverOnRandomBoards, AgreesWithAPlainSearchOnWhetherAndOnTheFewest) {
  constexpr std::array<std::size_t, 7> kThreads{1, 2, 1, 4, 1, 8, 16};
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 600; ++round) {
    crates::Board board = randomPosition(round).toBoard();
    if (round % 3 == 0) addLocks(random, board);
    const Position position = positionFrom(board);
    SCOPED_TRACE(levelText({.setup = crates::CrateGame(position).toSetup()}));
    const Preference fewest =
        below(random, 2) == 0 ? Preference::FewestPushes : Preference::FewestMoves;
    const std::optional<Score> expected = plainSolve(position, fewest);
    const Answer answer =
        solved(position, {.threads = kThreads[round / 2 % kThreads.size()], .optimal = fewest});
    ++outcomes[expected ? 1 : 0];
    ASSERT_EQ(answer.verdict, expected ? Verdict::Found : Verdict::Impossible);
    if (!expected) continue;
    EXPECT_TRUE(wins(position, answer.moves));
    EXPECT_TRUE(answer.optimal);
    const std::uint32_t least = Metrics(*expected)[metricOf(fewest)];
    ASSERT_EQ(crates::CrateGame(position).metricsOf(answer.moves)[metricOf(fewest)], least);
    ASSERT_EQ(answer.lowerBound, least);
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

TEST(Solver, SaysWhichLimitMadeItGiveUp) {
  const auto limitIn = [](const Answer& answer) {
    return answer.verdict == Verdict::GaveUp ? answer.reason.why : Why::None;
  };
  Budget spent({.work = 0});
  EXPECT_EQ(limitIn(solve(positionFrom(kWarehouse), {}, spent)), Why::OutOfTime);
  EXPECT_EQ(limitIn(solved(positionFrom(kWarehouse), {.bytes = 1})), Why::OutOfMemory);
  std::string huge = "@|-" + std::string(400, '$') + "|-|" + std::string(400, '.');
  for (int row = 0; row < 5; ++row) huge += '|' + std::string(402, '-');
  EXPECT_EQ(limitIn(solved(positionFrom(huge))), Why::TooLargeToSearch);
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

// The search over single steps is far too slow for this level, and so is a search through the doors
// that knows no packing order.
TEST(Solver, TakesLittleMoreWorkWithAnIdlePusherOrKey) {
  const auto workFor = [](const crates::Board& board) {
    Budget budget({.work = 100'000'000});
    EXPECT_TRUE(solve(positionFrom(board), {}, budget).found());
    return budget.meter().reading();
  };
  const crates::Board plain = positionFrom(kWarehouse).toBoard();
  crates::Board crowded = plain;
  crowded[{6, 3}].piece = crates::Piece::Pusher;
  crates::Board locked = plain;
  locked[{1, 5}] = {.ground = crates::Ground::Key, .lock = crates::Lock{1}};
  locked[{10, 1}] = {.ground = crates::Ground::Door, .lock = crates::Lock{1}};
  const std::uint64_t usual = workFor(plain);
  EXPECT_LT(workFor(crowded), 3 * usual);
  EXPECT_LT(workFor(locked), 3 * usual);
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
