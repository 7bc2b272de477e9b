#include "workspace/toolbox.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/open_window.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

class ToolsTest : public testing::Test {
 protected:
  Json inOrchard(int level, std::string_view script = "wait") {
    window.useArguments({"nudge:campaign/orchard.sok", "--level", std::to_string(level)});
    return window.after(script);
  }
  static bool hasAllTools(const Json& state) {
    return testing::Value(state["controls"],
                          IsSupersetOf({"Redo", "Plan", "Lines", "Solutions", "Timeline", "Again",
                                        "Assistance", "Reverse", "Levels"}));
  }

  ScriptedWindow window;
};

TEST_F(ToolsTest, AreFiveAtTheFirstLaunchAndAtTheNext) {
  const Json five{"Undo", "Restart", "Hint", "Map", "Menu"};
  EXPECT_EQ(window.after("wait")["controls"], five);
  window.after("drag 4,2 6,2;wait;press Next level");
  EXPECT_EQ(window.after("wait")["controls"], five);
  EXPECT_EQ(window.after("press Map;press Puzzle of the day")["controls"].size(), 5);
}

TEST_F(ToolsTest, AreEachBroughtByOneLevelOfTheCampaign) {
  std::vector<PlayTool> brought;
  for (const Chapter& chapter : chapters()) {
    for (const LevelRecord& level : chapter.collection->levels) {
      EXPECT_EQ(toolBroughtBy(level).has_value(), noteOf(level, "Brings").has_value())
          << level.title;
      if (const auto tool = toolBroughtBy(level)) brought.push_back(*tool);
    }
    EXPECT_THAT(brought, Contains(PlayTool::Plan)) << "It comes within the first chapter";
  }
  EXPECT_EQ(brought.size(), kPlayToolNames.size());
  EXPECT_EQ(std::set(brought.begin(), brought.end()).size(), kPlayToolNames.size());
}

TEST_F(ToolsTest, ArriveOnceWithAnExplanationAndStay) {
  const Json first = inOrchard(9);
  EXPECT_EQ(first["card"], "A new tool: Plan");
  EXPECT_THAT(first["controls"], Contains("Plan"));
  EXPECT_THAT(first["controls"], Not(Contains("Timeline")));
  const Json again = inOrchard(9);
  EXPECT_EQ(again["card"], nullptr);
  EXPECT_EQ(again["board_rect"], first["board_rect"]);
  EXPECT_THAT(inOrchard(1)["controls"], Contains("Plan"));
}

TEST_F(ToolsTest, ThatWereLeftOutComeOneToALevel) {
  window.useArguments({"nudge:campaign/harbour.sok", "--level", "4"});
  const auto states = window.states(
      "wait;state;command next-level;wait;state;command next-level;wait;press OK;wait;state");
  EXPECT_EQ(states[0]["card"], "A new tool: Plan");
  EXPECT_EQ(states[1]["card"], "A new tool: Timeline");
  EXPECT_EQ(states[2]["card"], nullptr);
}

TEST_F(ToolsTest, AreAllReachedByKeysAndTheMenuFromTheStart) {
  EXPECT_TRUE(window.after("key F3")["debugger"].is_string());
  EXPECT_EQ(window.after("key Up;key z;press Menu;press Moves;press Redo")["solution"], "u");
}

TEST_F(ToolsTest, AreAllThereAfterOneSwitchUntilThatIsTurnedBack) {
  EXPECT_TRUE(hasAllTools(window.after("press Menu;press Settings;press All tools;key Escape")));
  EXPECT_TRUE(hasAllTools(window.after("wait")));
  EXPECT_EQ(window.after("command few-tools")["controls"].size(), 5);
  window.use("#@$.#");
  EXPECT_EQ(window.after("wait")["controls"].size(), 5) << "A file does not overrule the player";
}

TEST_F(ToolsTest, AreAllThereOnceThePlayerHasOpenedAFileOfTheirOwn) {
  EXPECT_FALSE(hasAllTools(inOrchard(1)));
  EXPECT_TRUE(hasAllTools(window.after("drop " + window.folder().write("own.xsb", "#@$.#"))));
  EXPECT_TRUE(hasAllTools(inOrchard(1)));
}

TEST_F(ToolsTest, AreAllThereForAPlayerWhoBringsARecord) {
  const std::string solved = window.folder().write("solved.sok", "#@$.#\n\nSolution\nR\n");
  ASSERT_EQ(runNudge({"import", solved, "--data-dir", window.folder() / "data"}).errors, "");
  EXPECT_TRUE(hasAllTools(window.after("wait")));
}

TEST(Help, KnowsOnlyTheLessonsThatAreSolvedOrOpen) {
  OpenWindow window;
  const auto met = [&] { return window.workspace().toolbox().lessonsMet(); };
  EXPECT_THAT(met(), testing::ElementsAre("pointing"));
  window.run("drag 4,2 6,2;wait;key n;key n;wait");
  EXPECT_THAT(met(), testing::ElementsAre("parking", "pointing"));

  window.run("key F1;wait");
  const std::string few = window.picture();
  window.run("press Show everything;wait");
  EXPECT_FALSE(window.picture() == few);
  EXPECT_FALSE(window.app().gui().findControl("Show everything"));
}

TEST(ANewcomer, HasAWayBackFromReversePlay) {
  ScriptedWindow window;
  window.useArguments({});
  const auto states = window.states("wait;state;key v;wait;state;press Forward;wait;state");
  EXPECT_NE(states[1]["board"], states[0]["board"]);
  EXPECT_EQ(states[2]["board"], states[0]["board"]);
  EXPECT_EQ(states[2]["controls"], states[0]["controls"]);
}

}  // namespace
}  // namespace nudge::test
