#include "play/session/session.h"

#include <gmock/gmock.h>

#include "play/coach/deadlock_watch.h"
#include "play/coach/hinter.h"
#include "play/history/history_record.h"
#include "support/boards.h"
#include "support/stand_ins.h"

namespace nudge::test {
namespace {

using intent::Command;

constexpr std::string_view kRoom = "@-----|-$--$-|---..-|------";

// As the owner of the session does it.
void askAndWait(Session& session, Hinter& hinter) {
  hinter.ask();
  if (session.takeChange()) hinter.followChange();
  hinter.update();
}

class SessionTest : public testing::Test {
 protected:
  Cell at(int x, int y) const { return session.timeline().game().grid().cellAt({x, y}); }
  void tap(int x, int y) { session.submit(intent::Tap{at(x, y)}); }
  std::string played() const { return session.timeline().movesSoFar(); }

  InlineBackground background;
  Session session{Timeline(gameFrom(kRoom)), background};
};

TEST_F(SessionTest, OneTapIsOneUndoEntryWithItsSquares) {
  tap(1, 1);
  tap(3, 2);
  ASSERT_EQ(played(), "rDldRR");
  const auto& plans = session.timeline().history().line().plans;
  ASSERT_EQ(plans.size(), 1);
  EXPECT_THAT(plans[0].relocations,
              testing::UnorderedElementsAre(Relocation{Role::Mover, at(0, 0), at(2, 2)},
                                            Relocation{Role::Cargo, at(1, 1), at(3, 2)}));
  session.submit(Command::Undo);
  EXPECT_EQ(pictureOf(rowsOf(session.timeline().game())), kRoom);
  session.submit(Command::Redo);
  EXPECT_EQ(played(), "rDldRR");
}

// The fewest moves, dlllluRuRDD, would leave the first crate halfway and come back to it.
TEST(Hinter, TakesACrateAllTheWayInOneHint) {
  InlineBackground background;
  Session session{Timeline(gameFrom("#--$.-|--$--@|------|---.--")), background};
  Hinter hinter(session, background, {}, {.solving = {}, .polishing = {}, .threads = 1});
  askAndWait(session, hinter);
  for (int crate = 0; crate < 2; ++crate) {
    askAndWait(session, hinter);
    askAndWait(session, hinter);
    ASSERT_EQ(hinter.step(), Hinter::Step::WhereTo);
    askAndWait(session, hinter);
  }
  EXPECT_TRUE(session.timeline().game().solved());
}

// Each search is allowed so little that only going on, or getting more, ever finds the way.
TEST(Hinter, CanBeToldToKeepLooking) {
  for (const std::string_view rows : {"@-------|-$$$$$$-|--------|-$-#--#-|--------|.......-",
                                      "@-----@|-$$$---|-------|----..."}) {
    InlineBackground background;
    Session session{Timeline(gameFrom(rows)), background};
    Hinter hinter(session, background, {}, {.solving = {.work = 1}, .threads = 1});
    int searches = 0;
    do {
      askAndWait(session, hinter);
      EXPECT_EQ(hinter.timeBefore().has_value(), searches > 0) << rows;
    } while (hinter.canGoOn() && ++searches < 1000);
    EXPECT_GT(searches, 0) << rows;
    EXPECT_EQ(hinter.step(), Hinter::Step::CanBeWon) << rows;
  }
}

TEST_F(SessionTest, TappingTheSelectedCrateDeselectsIt) {
  tap(1, 1);
  EXPECT_EQ(session.selection()->piece, at(1, 1));
  tap(1, 1);
  EXPECT_FALSE(session.selection());
  EXPECT_EQ(played(), "");
}

TEST_F(SessionTest, RefusesToDropOnACrateAndSaysWhere) {
  session.submit(intent::Drop{{at(1, 1), at(4, 1)}});
  const auto notice = session.takeNotice();
  EXPECT_EQ(notice->cell, at(4, 1));
  EXPECT_EQ(std::get<Reason>(notice->says).why, Why::TargetHasCrate);
  EXPECT_FALSE(session.timeline().history().canUndo());
}

TEST_F(SessionTest, ANewPlanCutsTheOneThatWasPartlyUndone) {
  tap(4, 0);
  session.submit(Command::StepBack);
  tap(3, 2);
  EXPECT_EQ(played(), "rrrdd");
  session.submit(Command::Undo);
  EXPECT_EQ(played(), "rrr");
  EXPECT_EQ(session.timeline().history().line().plans[0].relocations.at(0).to, at(3, 0));
}

TEST_F(SessionTest, RestartIsUndoneAndRedoneLikeAnyPlan) {
  tap(4, 0);
  session.submit(Command::Restart);
  tap(0, 1);
  session.submit(Command::Undo);
  session.submit(Command::Undo);
  EXPECT_EQ(played(), "rrrr");
  session.submit(Command::Redo);
  session.submit(Command::Redo);
  EXPECT_EQ(played(), "d");
}

TEST_F(SessionTest, PreviewsWithoutPlaying) {
  tap(1, 1);
  session.pointAt(at(3, 2));
  EXPECT_EQ(session.preview()->cost, (Score{6, 3}));
  EXPECT_EQ(played(), "");
}

TEST(Session, TellsARelayFromSteppingAsideInAPreview) {
  InlineBackground background;
  Session session{Timeline(gameFrom("----####|@$-$--..")), background};
  session.setOptions({.assistance = Assistance::ClearTheWay, .timeLimit = std::chrono::hours(1)});
  const Grid& grid = session.timeline().game().grid();
  session.submit(intent::Tap{grid.cellAt({1, 1})});
  session.pointAt(grid.cellAt({7, 1}));
  EXPECT_TRUE(session.preview().value().isRelay);
  session.pointAt(grid.cellAt({2, 1}));
  EXPECT_FALSE(session.preview().value().isRelay);
}

TEST_F(SessionTest, HoldsAPlanForStepping) {
  session.setOptions({.holdPlans = true});
  tap(4, 0);
  EXPECT_EQ(played(), "");
  session.submit(Command::StepForward);
  EXPECT_EQ(played(), "r");
}

TEST_F(SessionTest, UndoInMidAnimationTurnsRoundOnTheSpot) {
  tap(5, 0);
  session.update(0.2F, 1);
  const Playback& playback = session.timeline().playback();
  const auto before = std::pair(rowsOf(playback.frame().game), playback.frame().progress);
  session.submit(Command::Undo);
  EXPECT_EQ(std::pair(rowsOf(playback.frame().game), playback.frame().progress), before);
  session.update(1, 1);
  EXPECT_EQ(pictureOf(rowsOf(playback.frame().game)), kRoom);
}

TEST_F(SessionTest, PictureAndRecordFollowAnyMixOfInput) {
  Random random(8);
  int withPushes = 0;
  for (int round = 0; round < 4000; ++round) {
    const int kind = below(random, 10);
    if (kind < 4) tap(below(random, 6), below(random, 4));
    if (kind == 4) session.submit(intent::Step{kDirections[random() % 4]});
    if (kind == 5) session.submit(intent::Seek{random() % 30});
    if (kind > 5) session.submit(static_cast<Command>(random() % 5));
    session.update(static_cast<float>(below(random, 60)) / 1000, 1);
    if (round % 40 != 0) continue;

    session.update(0, Playback::kInstant);
    const Timeline& timeline = session.timeline();
    const auto replayed = timeline.start().clone();
    replayed->applyAll(replayed->notation().read(played()).moves);
    ASSERT_EQ(rowsOf(timeline.game()), rowsOf(*replayed));
    ASSERT_EQ(rowsOf(timeline.playback().frame().game), rowsOf(*replayed));
    ASSERT_EQ(recordOf(restoreTimeline(gameFrom(kRoom), recordOf(timeline))), recordOf(timeline));
    withPushes += timeline.game().score().pushes > 0 ? 1 : 0;
  }
  EXPECT_GT(withPushes, 10);
  EXPECT_GT(session.timeline().history().lines().size(), 10);
}

TEST(LosingTargets, IncludeThoseThatTakeOtherCratesToBeMoved) {
  InlineBackground background;
  Session session{
      Timeline(
          gameFrom("--#######-|###--#--##|#--$-----#|#-@-##-$-#|###--..--#|--####--##|-----####-")),
      background};
  session.setOptions({.assistance = Assistance::ClearTheWay,
                      .warnings = Warnings::All,
                      .timeLimit = std::chrono::hours(1)});
  const Grid& grid = session.timeline().game().grid();
  DeadlockWatch watch(session, background);
  session.submit(intent::Tap{grid.cellAt({3, 2})});
  do {
    session.update(0, 1);
    watch.update();
  } while (session.findingTargets() || watch.busy());
  const Cell corner = grid.cellAt({7, 1});
  EXPECT_THAT(session.selection()->targets,
              testing::Contains(testing::FieldsAre(corner, OtherPieces::Return)));
  EXPECT_THAT(watch.losingTargets(), testing::Contains(corner));
}

TEST_F(SessionTest, APreviewIsOnlyKnownToLoseWithAllWarnings) {
  const auto loses = [&](Warnings warnings, Cell target) {
    session.setOptions({.warnings = warnings});
    DeadlockWatch watch(session, background);
    session.pointAt(target);
    do {
      watch.update();
    } while (watch.busy());
    return watch.previewLoses();
  };
  tap(1, 1);
  EXPECT_FALSE(loses(Warnings::Plain, at(0, 3)));
  EXPECT_TRUE(loses(Warnings::All, at(0, 3)));
  EXPECT_FALSE(loses(Warnings::All, at(3, 2)));
}

TEST(Playback, EndsALongPlanInAboutTwoSeconds) {
  Timeline timeline(gameFrom("@-$."));
  timeline.play(timeline.game().notation().read("5000(rl)").moves, Assistance::None);
  int frames = 0;
  for (; timeline.playback().moving(); ++frames) timeline.animate(1.0F / 60, 1);
  EXPECT_THAT(frames, testing::AllOf(testing::Gt(90), testing::Lt(135)));
}

// Its searches get nowhere until finish() lets them.
class SlowSessionTest : public testing::Test {
 protected:
  Cell at(int x, int y) const { return session.timeline().game().grid().cellAt({x, y}); }

  void finish() {
    for (; session.busy(); session.update(0, Playback::kInstant)) background.runAll();
  }

  InlineBackground background{InlineBackground::Jobs::Held};
  Session session{Timeline(gameFrom("@99-|-$98-|97(100-|)99-.")), background};
};

TEST_F(SlowSessionTest, InputWaitsItsTurnBehindASearch) {
  session.submit(intent::Tap{at(98, 90)});
  ASSERT_TRUE(session.planning());
  session.submit(intent::Step{Direction::Up});
  EXPECT_EQ(session.timeline().game().score(), Score{});
  finish();
  EXPECT_EQ(session.timeline().game().score().moves, 98 + 90 + 1);
  EXPECT_THAT(session.timeline().movesSoFar(), testing::EndsWith("u"));
  EXPECT_EQ(session.timeline().history().line().plans.size(), 2);
}

TEST_F(SlowSessionTest, UndoCancelsTheSearch) {
  session.submit(intent::Step{Direction::Down});
  finish();
  session.submit(intent::Tap{at(98, 90)});
  ASSERT_TRUE(session.planning());
  session.submit(Command::Undo);
  EXPECT_FALSE(session.planning());
  finish();
  EXPECT_EQ(session.timeline().movesSoFar(), "d");
}

}  // namespace
}  // namespace nudge::test
