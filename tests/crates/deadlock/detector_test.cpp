#include <gmock/gmock.h>

#include "files/collection_files.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/places.h"
#include "ui/words/reasons.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

std::optional<Deadlock> deadlockIn(const Game& game, std::string_view moves) {
  Budget unlimited;
  const ParsedMoves parsed = game.notation().read(moves);
  if (parsed.error) throw std::logic_error(ui::wordsFor(*parsed.error));
  return game.advisor().firstDeadlock(parsed.moves, unlimited);
}

// The move, from 1, the number of crates at fault, and the reason.
std::string warningFor(std::string_view rows, std::string_view moves) {
  const auto deadlock = deadlockIn(*gameFrom(rows), moves);
  return deadlock
             ? std::to_string(deadlock->move + 1) + ' ' +
                   std::to_string(deadlock->culprits.size()) + ' ' + ui::wordsFor(deadlock->reason)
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

bool isPlainlyLost(std::string_view rows, std::string_view text) {
  const auto game = gameFrom(rows);
  Budget unlimited;
  EXPECT_TRUE(deadlockIn(*game, text)) << rows;
  return game->advisor()
      .firstPlainDeadlock(game->notation().read(text).moves, unlimited)
      .has_value();
}

TEST(Deadlocks, ArePlainInACornerOnAWallWithNoGoalAndFrozenTogether) {
  EXPECT_TRUE(isPlainlyLost("-----|-.--$|----@", "U"));
  EXPECT_TRUE(isPlainlyLost("-----|@$-.-|-----", "RRR"));
  EXPECT_TRUE(isPlainlyLost("-$---..|--$----|--@----", "U"));
}

TEST(Deadlocks, AreNotPlainIfItTakesCountingOrLookingAhead) {
  EXPECT_FALSE(isPlainlyLost("-$---.-|---$---|---@.--|-------", "U"));
  EXPECT_FALSE(isPlainlyLost("#.*.$@-|####-$-|####---", "L"));
  EXPECT_FALSE(isPlainlyLost(
      "---------|--##-----|--#-$----|---$--$@-|----$-#--|-----##--|-....----|---------", "L"));
  // The crate can move all round the room, but not round the bend to the goal.
  EXPECT_FALSE(isPlainlyLost(".#-----|-#-----|--@$---|##-----", "R"));
}

TEST(Deadlocks, MarkTheTargetsThatLose) {
  const auto game = gameFrom("@$-.-");
  const Cell crate = game->grid().cellAt({1, 0});
  Budget unlimited;
  EXPECT_THAT(game->advisor().losingTargets(crate, game->planner().targetsOf(crate, {}).atOnce, {},
                                            unlimited),
              testing::ElementsAre(game->grid().cellAt({4, 0})));
}

TEST(Deadlocks, NoPositionOfAPublishedSolutionIsFlagged) {
  SKIP_WITHOUT_CAVEPACKER();
  int solutions = 0;
  for (const LevelRecord& level : loadCollection(cavePackerFolder()->string()).levels) {
    for (const SavedGame& game : level.games) {
      EXPECT_FALSE(deadlockIn(*level.setup->start(PlayMode::Forward), game.moves)) << level.file;
      ++solutions;
    }
  }
  EXPECT_EQ(solutions, 1011);
}

}  // namespace
}  // namespace nudge::test
