#include <gmock/gmock.h>

#include "play/history/branches.h"
#include "play/history/history_record.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;

class HistoryTest : public testing::Test {
 protected:
  void play(std::string_view moves) {
    timeline.play(timeline.game().notation().read(moves).moves, Assistance::None);
  }

  std::vector<std::string> lines(bool withMinor = true) const {
    std::vector<std::string> all;
    for (const Branch& branch : branchesOf(timeline)) {
      if (withMinor || !branch.isMinor)
        all.push_back(
            timeline.start().notation().write(timeline.history().find(branch.line)->moves));
    }
    return all;
  }

  void switchLine() { timeline.goTo(nextLine(timeline.history(), branchesOf(timeline)).value()); }

  Timeline timeline{gameFrom("------|@$---.|------")};
};

TEST_F(HistoryTest, AMoveAfterUndoBeginsALine) {
  play("RRR");
  timeline.jumpTo(1);
  play("urD");
  EXPECT_THAT(lines(), ElementsAre("RRR", "RurD"));
  EXPECT_EQ(branchesOf(timeline).front().fork, 1);
  switchLine();
  EXPECT_EQ(timeline.movesSoFar(), "RRR");
  timeline.undo();
  EXPECT_EQ(timeline.movesSoFar(), "");
}

TEST_F(HistoryTest, AMistakenWalkLeavesNoLine) {
  play("R");
  for (const char* walk : {"ur", "dr", "l"}) {
    play(walk);
    timeline.undo();
  }
  play("R");
  EXPECT_THAT(lines(), ElementsAre("RR"));
}

TEST_F(HistoryTest, AnAttemptStaysEvenIfItOnlyWalkedButKeepsOutOfTheWay) {
  play("u");
  timeline.restart();
  play("R");
  for (int undos = 0; undos < 3; ++undos) timeline.undo();
  play("d");
  EXPECT_THAT(lines(), ElementsAre("u", "R", "d"));
  EXPECT_THAT(lines(false), ElementsAre("R", "d"));
}

TEST_F(HistoryTest, MakingTheSameMoveAgainKeepsWhatCouldBeRedone) {
  play("R");
  play("R");
  timeline.jumpTo(0);
  play("R");
  timeline.redo();
  EXPECT_THAT(lines(), ElementsAre("RR"));
  EXPECT_TRUE(timeline.history().atEnd());
}

TEST_F(HistoryTest, ARestartInTheMiddleOfALineIsUndoneAndRedone) {
  play("R");
  play("R");
  timeline.undo();
  timeline.restart();
  timeline.undo();
  EXPECT_EQ(timeline.movesSoFar(), "R");
  timeline.redo();
  EXPECT_EQ(timeline.movesSoFar(), "");
  EXPECT_THAT(lines(), ElementsAre("RR", ""));
}

TEST_F(HistoryTest, ABookmarkOutlastsItsLineAndIsNeverPlayedOn) {
  play("RR");
  timeline.addBookmark("Here");
  play("R");
  timeline.remove(LineNumber::First);
  EXPECT_EQ(timeline.movesSoFar(), "");
  timeline.goTo(nextBookmark(timeline.history()).value());
  play("u");
  EXPECT_THAT(lines(false), ElementsAre("RR", "RRu"));
}

TEST(Stretches, InALongChainGoWithoutOverflowingTheStack) {
  std::shared_ptr<const Stretch> last = std::make_shared<const Stretch>(Stretch{nullptr, 0, "u"});
  const std::weak_ptr<const Stretch> first = last;
  for (std::size_t begin = 1; begin < 300'000; ++begin)
    last = std::make_shared<const Stretch>(Stretch{last, begin, "u"});
  last.reset();
  EXPECT_TRUE(first.expired());
}

TEST_F(HistoryTest, IsSavedInAnyNumberOfStretches) {
  for (int round = 0; round < 5'000; ++round) {
    play(round % 2 == 0 ? "u" : "d");
    recordOf(timeline);
  }
  EXPECT_EQ(restoreTimeline(timeline.start().clone(), recordOf(timeline)).history().cursor(),
            5'000);
}

}  // namespace
}  // namespace nudge::test
