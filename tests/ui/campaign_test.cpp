#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/resources.h"
#include "files/puzzles.h"
#include "library/campaign/chapters.h"
#include "support/program.h"
#include "ui/editing/tool_editor.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

TEST(CampaignInTheWindow, BeginsOnItsFirstLessonWithTheMapOneTapAway) {
  const ScriptedWindow window;
  const auto states = window.states(
      "resize 480x800;state;touch 4,2;touch 6,2;wait;touch-press "
      "Map;wait;state;touch-press Continue;wait;state;"
      "touch-press Map;touch-press Seal Bay;touch-press Level 3;wait;state");
  EXPECT_EQ(states[0]["collection"], "The Orchard");
  EXPECT_EQ(states[0]["screen"], "play");
  EXPECT_EQ(states[1]["screen"], "home");
  EXPECT_EQ(states[2]["title"], "Round the bend");
  EXPECT_EQ(states[3]["title"], "Keep moving");
  EXPECT_EQ(window.after("")["title"], "Keep moving");
}

TEST(CampaignInTheWindow, LeadsFromTheMapToTheExtrasAndTheDailyPuzzle) {
  const ScriptedWindow window;
  EXPECT_EQ(window.after("press Map;press Extras;press The yard;press Level 2")["title"],
            "Two parcels");
  EXPECT_THAT(window.after("press Map;press Puzzle of the day")["title"], HasSubstr("Puzzle of"));
}

TEST(CampaignInTheWindow, EndsAChapterOnceItsLastUnsolvedLevelIsWon) {
  ScriptedWindow window;
  const Chapter& hills = *chapterAt("nudge:campaign/hills.json");
  window.useArguments({hills.address, "--level", "2"});
  const std::string win = "key h;wait;key shift+h;wait;";
  std::string script = "key F2;press Instant;key Escape;";
  for (std::size_t level = 2; level < hills.collection->levels.size(); ++level)
    script += win + "press Next level;";
  const auto states = window.states(script + win + "press Next unsolved;state;" + win +
                                    "press End chapter;wait;state;press More rails;wait;state");
  EXPECT_EQ(states[0]["level"], 1);
  EXPECT_EQ(states[1]["message"], hills.epilogue());
  EXPECT_THAT(states[1]["controls"], testing::IsSupersetOf({"On to The Meadow", "The Orchard"}))
      << "The other puzzles were passed over, so rails come first";
  EXPECT_EQ(states[2]["collection"], "The Meadow") << "Its lessons were left out";
}

TEST(CampaignInTheWindow, WinsAWorldWhoseLevelsWereWonPartlyInItAndPartlyFromTheList) {
  ScriptedWindow window;
  const std::string win = "key h;wait;key shift+h;wait;";
  window.useArguments({"nudge:campaign/first-ice.txt", "--level", "6"});
  window.run("key F2;press Instant;key Escape;" + win + "press Next level;" + win +
             "press Next level;" + win + "press Next level;" + win);
  window.useArguments({"nudge:campaign/first-ice.txt", "--level", "4"});
  const auto states = window.states("wait;state;key Right;wait;key 1;wait;state;" + win + "state");
  EXPECT_EQ(states[0]["card"], nullptr);
  EXPECT_EQ(states[1]["sublevel"], "So near, so far");
  EXPECT_EQ(states[2]["card"], "Solved!");
  EXPECT_EQ(window.after("")["card"], "Solved!");
}

TEST(CampaignInTheWindow, GivesTheMarkForParInAnIglooToo) {
  ScriptedWindow window;
  window.useArguments({"nudge:campaign/first-ice.txt", "--level", "4"});
  EXPECT_EQ(
      window.after(
          "key Right;wait;key 1;wait;key Up;key Right;key Down;key Left;key Up;key Left")["card"],
      "Solved: So near, so far  ·  a star, and on par");
}

// The innermost level needs a hammer, which has to be carried in through two igloos.
TEST(CampaignInTheWindow, EndsAChapterWhoseWorldWasNeverOpened) {
  ScriptedWindow window;
  const std::string win = "key h;wait;key shift+h;wait;";
  window.run("key F2;press Instant");
  for (const char* level : {"1", "3", "4", "5", "7"}) {
    window.useArguments({"nudge:campaign/aurora.txt", "--level", level});
    window.run(win);
  }
  window.useArguments({"nudge:campaign/aurora.txt", "--level", "8"});
  EXPECT_EQ(window.after(win + "press End chapter")["message"],
            chapterAt("nudge:campaign/aurora.txt")->epilogue());
}

TEST(CampaignInTheWindow, GivesTheClueBeforeAnyMoveOfAHint) {
  ScriptedWindow window;
  window.useArguments({"nudge:campaign/orchard.sok", "--level", "5"});
  const std::string_view clue = noteOf(chapters()[0].collection->levels[4], "Clue").value();
  const auto states = window.states(
      "key h;wait;state;press More;state;key Escape;key Up;key h;wait;state;press A clue?;state");
  EXPECT_EQ(states[0]["card"], clue);
  EXPECT_NE(states[1]["card"], clue);
  EXPECT_NE(states[2]["card"], clue);
  EXPECT_EQ(states[3]["card"], clue);
}

TEST(CampaignInTheWindow, IsWonByFollowingTheTipsOnKnownMovesAndOnConnecting) {
  ScriptedWindow window;
  window.useArguments({"nudge:campaign/orchard.sok", "--level", "7"});
  EXPECT_EQ(window.after(
                "touch 4,2;touch 6,2;wait;touch 6,2;touch 4,2;wait;touch 4,6;touch 2,6")["solved"],
            true);
  window.useArguments({"nudge:campaign/meadow.json", "--level", "2"});
  EXPECT_EQ(window.after("touch 0,0;touch 5,0")["solved"], true);
}

TEST(CampaignInTheWindow, KeepsAMarkThatALaterWinWithAHintWouldNotEarn) {
  const ScriptedWindow window;
  const auto states = window.states(
      "key h;wait;key shift+h;wait;state;press Restart;key Up;key Down;touch 4,2;touch "
      "6,2;wait;state");
  EXPECT_EQ(states[0]["card"], "Solved!");
  EXPECT_EQ(states[1]["card"], "Solved!  ·  a star");
  EXPECT_EQ(window.after("press Restart;key h;wait;key shift+h")["card"], "Solved!  ·  a star");
}

TEST(CampaignInTheWindow, StartsADungeonOnThePushersRoomAndFollowsIt) {
  ScriptedWindow window;
  window.useArguments({"nudge:dungeons.sok", "--level", "12"});
  const auto states = window.states(
      "resize 480x800;key p;key n;wait;state;key F2;press Instant;key Escape;key "
      "h;wait;key shift+h;wait;state");
  EXPECT_GE(states[0]["zoom"], 28);
  EXPECT_EQ(states[1]["zoom"], states[0]["zoom"]);
  EXPECT_NE(states[1]["board_rect"], states[0]["board_rect"]);
}

TEST(CampaignInTheWindow, GivesARailBoardMostOfTheWindowAndOneTimeline) {
  ScriptedWindow window;
  window.useArguments({"nudge:campaign/city.json", "--level", "6"});
  EXPECT_GT(window.after("resize 1280x720")["board_rect"][3], 720 * 3 / 5);
  EXPECT_EQ(window.run("press Run;wait;press Ticks").exit, cli::Exit::Yes);
  EXPECT_EQ(window.run("press Run;wait;press Timeline").exit, cli::Exit::BadInput);
  EXPECT_EQ(window.run("press Ticks").exit, cli::Exit::BadInput);
}

TEST(CampaignInTheWindow, OffersNoSecondImportForOneCritter) {
  ScriptedWindow window;
  window.useArguments({"nudge:ice-lessons.txt", "--level", "23"});
  const auto states = window.states("state;press Give red a hammer;wait;state");
  EXPECT_THAT(states[0]["controls"], testing::Contains("Give red a spring"));
  EXPECT_THAT(states[1]["controls"].dump(), testing::Not(HasSubstr("Give red")));
}

TEST(EditTools, EachHaveAnIcon) {
  std::size_t tools = 0;
  for (const Puzzle* puzzle : puzzles()) {
    for (const EditTool& tool : puzzle->traits().editTools)
      EXPECT_THAT(resource("assets/icons/" + ui::iconOf(tool) + ".svg"), HasSubstr("<path"));
    tools += puzzle->traits().editTools.size();
  }
  EXPECT_GT(tools, 10);
}

}  // namespace
}  // namespace nudge::test
