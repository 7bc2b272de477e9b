// The way from a move to a win, a warning or a hint, with no window and no threads.
#include <gmock/gmock.h>

#include "support/boards.h"
#include "support/stand_ins.h"

namespace nudge::test {
namespace {

class LevelInPlayTest : public testing::Test {
 protected:
  void step(std::string_view letters) {
    for (const char letter : letters) {
      level.submit(intent::Step{letter == 'l'   ? Direction::Left
                                : letter == 'r' ? Direction::Right
                                : letter == 'u' ? Direction::Up
                                                : Direction::Down});
    }
  }
  void settle() {
    do {
      level.advance(1);
    } while (level.busy());
  }
  Hinter::Step hintStep() const { return level.coach().hinter().step(); }

  Progress progress;
  Settings settings;
  InlineBackground background;
  LevelInPlay level{progress,   settings,
                    background, {.setup = gameFrom("@-$-.-|------|------")->toSetup()},
                    {},         PlayMode::Forward};
};

TEST_F(LevelInPlayTest, KeepsAWinOnceAndBeforeTheNextFrame) {
  step("durrr");
  ASSERT_TRUE(level.win());
  EXPECT_EQ(level.win()->score, (Score{5, 2}));
  EXPECT_FALSE(level.win()->isNewBest);
  step("d");
  EXPECT_EQ(level.win().value().score, (Score{5, 2}));
  EXPECT_EQ(progress.solutions(level.key()).size(), 1);

  level.submit(intent::Command::Restart);
  EXPECT_FALSE(level.win());
  step("rrr");
  EXPECT_TRUE(level.win().value().isNewBest);
  EXPECT_EQ(progress.solutions(level.key()).size(), 2);
}

TEST_F(LevelInPlayTest, ProvesOnlyAWinThatCannotBeBeaten) {
  step("durrr");
  settle();
  EXPECT_FALSE(level.solutions().hasProvedBest(Metric::MoveCount));
  level.submit(intent::Command::Restart);
  step("rrr");
  settle();
  EXPECT_TRUE(level.solutions().hasProvedBest(Metric::MoveCount));
  EXPECT_EQ(level.solutions().all().size(), 2);
}

TEST_F(LevelInPlayTest, TellsOfEachChangeAndNoticeOnce) {
  EXPECT_FALSE(level.takeNews().hasChanged);
  step("ru");
  const LevelInPlay::News news = level.takeNews();
  EXPECT_TRUE(news.hasChanged);
  EXPECT_EQ(std::get<Reason>(news.notice.value().says).why, Why::WallInTheWay);
  settle();
  const LevelInPlay::News later = level.takeNews();
  EXPECT_FALSE(later.hasChanged || later.notice);
}

TEST_F(LevelInPlayTest, PutsAHintAwayAtOnceAndPlaysTheRestOfOne) {
  level.askForHint();
  settle();
  ASSERT_EQ(hintStep(), Hinter::Step::CanBeWon);
  step("d");
  EXPECT_EQ(hintStep(), Hinter::Step::None);

  level.askForHint();
  level.playRestOfHint();
  settle();
  ASSERT_TRUE(level.win());
  EXPECT_EQ(level.timeline().history().assistanceUsed(), Assistance::Hints);
}

TEST_F(LevelInPlayTest, WarnsOnceThePictureHasCaughtUpAndGoesBack) {
  step("drrrull");
  level.advance(0);
  EXPECT_EQ(level.coach().warning(), nullptr);
  settle();
  ASSERT_NE(level.coach().warning(), nullptr);
  EXPECT_EQ(level.coach().warning()->move, 6);
  level.goBack();
  EXPECT_EQ(level.coach().warning(), nullptr);
  EXPECT_EQ(level.timeline().movesSoFar(), "drrruL");
}

TEST_F(LevelInPlayTest, ForgetsAFailedSearchOnceThePositionHasChanged) {
  step("ru");
  EXPECT_TRUE(level.session().hasJustFailed());
  level.submit(intent::Command::Undo);
  level.submit(intent::Command::Redo);
  EXPECT_FALSE(level.session().hasJustFailed());
}

TEST_F(LevelInPlayTest, FollowsTheSettingsWithoutBeingTold) {
  settings.assistance["crates"] = Assistance::None;
  level.submit(intent::Tap{level.game().grid().cellAt({5, 2})});
  EXPECT_EQ(std::get<Reason>(level.takeNews().notice.value().says).why, Why::OnlySteps);
}

TEST_F(LevelInPlayTest, HasNothingToSaveUntilItIsPlayed) {
  settle();
  EXPECT_TRUE(level.isUntouched());
  step("r");
  EXPECT_TRUE(level.hasUnsavedMoves());
  level.save();
  EXPECT_FALSE(level.hasUnsavedMoves() || level.isUntouched());
  EXPECT_EQ(progress.history(level.key(), PlayMode::Forward).cursor, 1);
}

}  // namespace
}  // namespace nudge::test
