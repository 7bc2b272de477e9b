#include "crates/assist/finish.h"

#include <gmock/gmock.h>

#include "crates/plan/outline.h"
#include "search/budget.h"
#include "support/blind_tapper.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

using crates::Position;

class FinishOnRandomBoards : public testing::TestWithParam<Tiling> {};
INSTANTIATE_TEST_SUITE_P(, FinishOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

// With no limit on its requests, the blind tapper tries every order of one-crate plans.
TEST_P(FinishOnRandomBoards, IsFoundExactlyWhereSomeOrderOfOneCratePlansWins) {
  Random random(33);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 600; ++round) {
    const int pushers = round % 5 == 0 ? 2 : 1;
    crates::Board board = randomSolvedBoard(random, {GetParam(), 6, 4, pushers}).board;
    if (round % 4 == 0) addLocks(random, board);
    SCOPED_TRACE(pictureOf(board) + " round " + std::to_string(round));
    const Position position = positionFrom(board);
    const Answer answer = planFinish(position, {}, Budget(), nullptr);
    const bool tapperWins =
        blindTapperWins(crates::CrateSetup(board), Assistance::OnePiece, 1'000'000);
    ++outcomes[tapperWins ? 1 : 0];
    // Finish also tries the other pushers where the active one would do.
    if (tapperWins || pushers == 1) {
      ASSERT_EQ(answer.verdict, tapperWins ? Verdict::Found : Verdict::Impossible);
    }
    if (!answer.found()) continue;
    ASSERT_TRUE(afterLegalMoves(position, answer.moves).solved());
    for (const crates::CrateRun& run : crateRunsOf(position, answer.moves))
      ASSERT_TRUE(position.level().isGoal(run.to));
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(20)));
}

TEST(Finish, PacksALongRoomFromItsFarEnd) {
  const Position position = positionFrom(
      "@---------######|-$-$-$-$--######|----------......|-$-$-$-$--......|----------######|"
      "-$-$-$-$--######|----------######");
  const Answer answer = planFinish(position, {}, Budget(), nullptr);
  EXPECT_TRUE(afterLegalMoves(position, answer.moves).solved());
}

TEST(Finish, PullsInReversePlay) {
  const Position position =
      positionFrom("-------|-.-.---|---@$$-|-------", Tiling::Square, PlayMode::Reverse);
  const Answer answer = planFinish(position, {}, Budget(), nullptr);
  EXPECT_TRUE(afterLegalMoves(position, answer.moves).solved());
}

}  // namespace
}  // namespace nudge::test
