#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kHall = "##########|#        #|# @ $  . #|#        #|##########";

// Every script here is played by touch, on a small upright screen.
class MovingIn : public testing::Test {
 protected:
  MovingIn() { window.use(kHall); }

  Json after(std::string_view script) const {
    return window.after("resize 480x800;" + replaceAll(script, "tap ", "touch-press "));
  }

  Json progress(const std::string& level = "1") const {
    return runNudge({"progress", window.folder() / "level.xsb", "--level", level, "--json",
                     "--data-dir", window.folder() / "data"})
        .lines()
        .at(0);
  }

  std::vector<std::string> solutions(const std::string& level = "1") const {
    std::vector<std::string> all;
    const Json kept = progress(level);
    for (const Json& one : kept["solutions"])
      all.push_back(one["origin"].get<std::string>() + ' ' + one["solution"].get<std::string>());
    return all;
  }

  ScriptedWindow window;
};

TEST_F(MovingIn, UndoingPastRestartsErasesNoAttempt) {
  window.after(
      "key Up;key r;click 8,1;click 1,3;wait;key r;click 8,3;wait;key z;key z;key z;key z;key "
      "z;key Left");
  EXPECT_THAT(progress()["lines"], ElementsAre("ul", "urrrrrrddlllllll", "drrrrrr"));
}

TEST_F(MovingIn, SwitchesNamesComparesAndDeletesLines) {
  const Json branched = after("touch-drag 4,2 6,2;wait;tap Back one move;touch-drag 5,2 5,1");
  EXPECT_THAT(branched["lines"], ElementsAre("Line 1", "Line 2"));
  EXPECT_EQ(after("tap Switch line")["solution"], "rRR");
  EXPECT_THAT(after("tap Lines;tap Name Line 2;wait;type 50% ##up;tap OK")["lines"],
              ElementsAre("Line 1", "50% ##up"));
  EXPECT_EQ(after("tap Lines;tap Compare 50% ##up")["ghost"][2], "#    $ . #");
  EXPECT_EQ(after("tap Lines;tap Compare 50% ##up;tap Swap;tap Done")["line"], "50% ##up");
  EXPECT_EQ(after("tap Lines;tap Delete Line 1;tap Keep")["lines"].size(), 2);
  EXPECT_THAT(after("tap Lines;tap Delete Line 1;tap Delete")["lines"], ElementsAre("50% ##up"));
}

TEST_F(MovingIn, DropsBookmarksWithoutADialog) {
  after(
      "touch-drag 4,2 5,2;wait;tap Lines;tap Bookmark here;tap Close;touch 1,1;wait;key b;tap "
      "Restart");
  EXPECT_EQ(after("tap Lines;tap Bookmark")["solution"], "rR");
  EXPECT_EQ(after("key shift+b")["moves"], 6);
}

TEST_F(MovingIn, KeepsEverySolutionAndNeverTakesTheOptimisersForThePlayers) {
  after("touch 2,1;wait;touch-drag 4,2 7,2;tap Shorten;tap Box lines;tap 1 hour;tap Start");
  after("tap Solutions;tap Shortened to 4/3, 1 box line");
  EXPECT_THAT(solutions(), ElementsAre("played udrRRR", "optimiser rRRR"));

  after("tap Restart;touch-drag 4,2 7,2");
  EXPECT_THAT(solutions(), ElementsAre("played udrRRR", "optimiser rRRR", "played rRRR"));
  EXPECT_THAT(window.run("wait;press Shorten").errors, HasSubstr("a button in view"));
}

TEST_F(MovingIn, RenamesCopiesComparesAndDeletesSolutions) {
  after("touch 2,1;wait;touch-drag 4,2 7,2;wait;tap Restart;touch-drag 4,2 7,2");
  const std::string open = "tap Solutions;";
  after(open + "tap More for Solution 6/3;tap Rename…;wait;type Scenic;tap OK");
  EXPECT_EQ(after(open + "tap Copy Scenic;tap Close;tap Restart;key ctrl+v")["solution"], "udrRRR");
  const Json compared =
      after(open + "tap More for Best by moves;tap Compare…;tap Scenic;tap Forward one move");
  EXPECT_EQ(compared["solution"], "r");
  EXPECT_EQ(compared["ghost"][1], "# @      #");
  after(open + "tap More for Scenic;tap Delete…;tap Delete");
  EXPECT_THAT(solutions(), ElementsAre("played rRRR"));
}

TEST_F(MovingIn, OffersToImportAFilesSolutionsUntilAnswered) {
  window.use(std::string(kHall) + "||Solution|rRRR");
  after("tap Not mine");
  EXPECT_THAT(window.run("press Import").errors, HasSubstr("a button in view"));
  EXPECT_EQ(progress()["solved"], false);
  window.use(std::string(kHall) + "||Solution|rRRR", "again.sok");
  EXPECT_THAT(after("tap Import")["message"], HasSubstr("1 new solution"));
  EXPECT_THAT(solutions(), ElementsAre("imported rRRR"));
}

TEST_F(MovingIn, OffersToKeepTheLevelsOfWhatWasImported) {
  window.folder().write("mine.sok", replaceAll(kHall, "|", "\n") + "\n\nSolution\nrRRR\n");
  EXPECT_THAT(after("command import-solutions;tap mine.sok;wait;tap Add to library")["message"],
              HasSubstr("Added 1 collection"));
  EXPECT_EQ(after("tap Solutions;tap Best by moves")["solved"], true);
}

TEST_F(MovingIn, ExportsTheWholeRecordForAnotherMachine) {
  after("touch-drag 4,2 7,2;wait;tap Menu;tap Files;tap Export my whole record…;tap Save");
  const Json before = progress();
  std::filesystem::remove_all(window.folder() / "data");
  EXPECT_EQ(after("command import-solutions;tap record.nudge")["solved"], true);
  EXPECT_EQ(progress(), before);
}

TEST_F(MovingIn, KeepsGroupsRenamesSearchesAndRemovesCollections) {
  window.folder().write(
      "packs/a.sok",
      "Collection: "
      "Alpha\n\nTiny\n#####\n#@$.#\n#####\n\nDouble\n#######\n#.$@$.#\n#######\n\nSolution\nLrR\n");
  window.folder().write(
      "packs/b.sok",
      "Collection: Beta\n\nUpright\n###\n#@#\n#$#\n#.#\n###\n\nLong\n######\n#@$ .#\n######\n");
  after("tap Levels;tap Collections;tap Add…;tap packs;tap Add folder;wait;tap Not mine");
  std::filesystem::remove_all(window.folder() / "packs");
  const std::string alpha = "tap Levels;tap Collections;tap Alpha;";
  EXPECT_EQ(after(alpha + "tap Level 1;touch-drag 2,1 3,1")["solved"], true);

  const Json twin = after("tap Levels;tap Search;type uprig;wait;tap Level 1 of Beta");
  EXPECT_EQ(twin["collection"], "Beta");
  EXPECT_EQ(twin["twin"], true);
  EXPECT_THAT(window.run("key l;press Beta;press Filter;press Unsolved;wait;press Level 1").errors,
              HasSubstr("a button in view"));
  EXPECT_EQ(
      after("tap Levels;tap Filter;tap All collections;tap Number of crates;tap Other…;wait;type "
            "2;tap OK;tap Search;type alpha;key Return")["title"],
      "Double");
  after("tap Levels;tap Search;type long beta;wait;tap Level 2 of Beta;touch-drag 2,1 3,1");
  EXPECT_EQ(after("tap Levels;tap Filter;tap All collections;tap Started;wait;tap Level 2 of Beta")
                ["moves"],
            1);

  after(alpha +
        "tap More for this collection;tap Move to group…;tap New group…;wait;type Done;tap OK;"
        "tap More for this collection;tap Rename…;wait;type Omega;tap OK");
  after("tap Levels;tap Collections;tap More for packs;tap Remove…;tap Remove");
  const auto listed =
      runNudge({"library", "list", "--json", "--data-dir", window.folder() / "data"}).lines();
  ASSERT_EQ(listed.size(), 1);
  EXPECT_THAT(listed[0]["collection"], HasSubstr("Omega"));
  EXPECT_EQ(listed[0]["group"], "Done");
  EXPECT_EQ(listed[0]["solved"], 1);
  EXPECT_EQ(after("tap Levels;tap Search;type tiny omega;key Return")["twin"], false);
}

TEST_F(MovingIn, JoinsReversePlayWithAForwardLineThatWasLeft) {
  after("touch-drag 4,2 5,2;wait;tap Restart;touch-drag 4,2 3,2");
  const Json reversed = after("tap Reverse;touch-drag 7,2 6,2");
  EXPECT_EQ(reversed["ghost"][2], "#  $@  . #");
  EXPECT_EQ(reversed["solved"], false);
  EXPECT_EQ(after("touch-drag 6,2 5,2")["solved"], true);
  EXPECT_THAT(solutions(), ElementsAre("played rRRR"));
}

TEST_F(MovingIn, JoinsForwardPlayWithReversePlayAndLaterOnlyOffersTo) {
  after("tap Reverse;touch-drag 7,2 6,2;wait;tap Forward");
  EXPECT_EQ(after("touch-drag 4,2 6,2")["solved"], true);
  EXPECT_EQ(after("tap Undo")["solved"], false);
  EXPECT_EQ(after("tap Restart;touch 2,1;wait;touch-drag 4,2 6,2;wait;tap Join")["solution"],
            "udrRRR");
}

TEST_F(MovingIn, WarnsAndHintsInReverse) {
  window.use("#######|#@$ . #|#     #|#######");
  EXPECT_THAT(after("tap Reverse;tap Hint;tap Where to?;tap Do it")["solved"], true);
  window.use("########|#@$ .  #|#   ####|########", "other.xsb");
  EXPECT_THAT(after("tap Reverse;touch 5,1;wait;key Right")["message"], HasSubstr("shut in"));
  EXPECT_THAT(after("key r;key F2;press All;key Escape;touch 5,1;wait;key Right")["message"],
              HasSubstr("pulled clear"));
}

TEST_F(MovingIn, SolvesAndShortensACollectionInTheBackground) {
  window.use(std::string(kHall) + "||Solution|udrRRR||######|#@$ .#|######");
  const std::string menu = "tap Levels;tap More for this collection;";
  EXPECT_THAT(after(menu + "tap Shorten every solution…;tap Start")["message"],
              HasSubstr("shortened 1 of 1"));
  EXPECT_THAT(after(menu + "tap Solve every level…;tap Start")["message"],
              HasSubstr("solved 1 of 1"));
  EXPECT_THAT(solutions("1"), ElementsAre("optimiser rRRR"));
  EXPECT_THAT(solutions("2"), ElementsAre("solver RR"));
  EXPECT_EQ(progress("2")["solved"], false);
}

// These levels take the solver far longer than the test waits.
TEST_F(MovingIn, PlayGoesOnWhileTheSolverRunsUntilItIsCancelled) {
  SKIP_WITHOUT_CAVEPACKER();
  const std::string hard = bytesOf(*cavePackerFolder() / "xsokoban0050.sok");
  window.use(std::string(kHall) + "||" + hard + "||" + hard);
  const Json stopped = after("command solve-collection;tap 1 hour;tap Start;touch 3,1;tap Cancel");
  EXPECT_THAT(stopped["message"], HasSubstr("Stopped"));
  EXPECT_EQ(stopped["moves"], 2);
}

TEST_F(MovingIn, TheEditorMovesThePusherErasesAndSaysWhetherItCanBeSolved) {
  const auto states = window.states(
      "resize 480x800;touch-press Menu;touch-press This level;touch-press Edit this "
      "level;touch-press "
      "Pusher;touch 1,1;touch-drag 1,1 5,2;wait;state;"
      "touch-press Several pushers;touch 1,3;state;right-click 1,3;right-click 4,2;state;"
      "touch-press Crate;touch 1,1;wait;state");
  EXPECT_THAT(states[0]["draft"],
              ElementsAre("##########", "#        #", "#   $@ . #", "#        #", "##########"));
  EXPECT_THAT(states[0]["solvable"], testing::StartsWith("Yes"));
  EXPECT_EQ(states[1]["draft"][3], "#@       #");
  EXPECT_EQ(states[2]["draft"][2], "#    @ . #");
  EXPECT_EQ(states[2]["draft"][3], "#        #");
  EXPECT_EQ(states[3]["solvable"], "No");
}

}  // namespace
}  // namespace nudge::test
