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
  EXPECT_EQ(states[3]["title"], "Stuck fast");
  EXPECT_EQ(window.after("")["title"], "Stuck fast");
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
  EXPECT_EQ(states[2]["collection"], "The Meadow") << "Its lessons were left out";
}

// The spring that one igloo needs also wins two others, in ways that do not work without it.
TEST(CampaignInTheWindow, CountsEveryIglooOfAWorldThatIsWon) {
  ScriptedWindow window;
  window.useArguments({"nudge:campaign/camp.txt"});
  const std::string win = "key h;wait;key shift+h;wait;";
  std::string script = "key F2;press Instant;key Escape;";
  for (int lesson = 0; lesson < 3; ++lesson) script += win + "press Next level;";
  EXPECT_EQ(window.after(script + win + "press End chapter")["message"],
            chapterAt("nudge:campaign/camp.txt")->epilogue());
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
  window.useArguments({"nudge:campaign/city.json", "--level", "7"});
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
