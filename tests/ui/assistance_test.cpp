#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

// The lessons of levels/assistance.sok, played with more help than the default.
class AssistanceTest : public testing::Test {
 protected:
  std::vector<Json> inLesson(int number, std::string_view script,
                             std::string_view setting = "Clear the way") {
    window.useArguments({"nudge:assistance.sok", "--level", std::to_string(number)});
    return window.states(fmt::format("command assistance;press {};{}", setting, script));
  }

  ScriptedWindow window;
};

TEST_F(AssistanceTest, WalksThroughABlockedDoorwayAndUndoesThatInOneStep) {
  const auto states = inLesson(1, "state;touch 6,2;wait;state;touch-press Undo;wait;state");
  EXPECT_EQ(states[1]["board"][2], "#  #  @###");
  EXPECT_EQ(states[1]["board"][3], "#  *   $.#");
  EXPECT_EQ(states[1]["help_used"], "Clear the way");
  EXPECT_EQ(states[2]["board"], states[0]["board"]);
  EXPECT_EQ(states[2]["moves"], 0);
}

TEST_F(AssistanceTest, LightsFarTargetsAndPushesPastABlocker) {
  const auto states = inLesson(2, "touch 2,2;wait;state;touch 8,3;wait;state");
  EXPECT_GT(states[0]["far_targets"], 5);
  EXPECT_EQ(states[1]["solved"], true);
}

TEST_F(AssistanceTest, AsksWhichCratesCanGetToACell) {
  for (const char* ask : {"long-press 8,2", "right-click 8,2"}) {
    const auto states = inLesson(3, std::string(ask) + ";wait;state;touch 6,2;wait;state;key z");
    EXPECT_EQ(states[0]["selected"], "8,2");
    EXPECT_GT(states[0]["targets"], 0);
    EXPECT_EQ(states[0]["moves"], 0);
    EXPECT_EQ(states[1]["board"][2], "# $ #  @* #");
  }
}

TEST_F(AssistanceTest, APlanThatLeavesACrateElsewhereWaitsForASecondTap) {
  const auto states = inLesson(4,
                               "touch-drag 2,3 6,5;wait;state;touch 1,1;wait;state;"
                               "touch-drag 2,3 6,5;wait;touch 6,5;wait;state");
  EXPECT_THAT(states[0]["message"], HasSubstr("leaves 1 other crate elsewhere"));
  EXPECT_EQ(states[0]["moves"], 0);
  EXPECT_EQ(states[1]["moves"], 0);
  EXPECT_EQ(states[1]["proposal"], nullptr);
  EXPECT_EQ(states[2]["solution"], states[0]["proposal"]);
}

TEST_F(AssistanceTest, TakesThreeCratesDownAStaircaseInOnePlan) {
  const auto states = inLesson(5,
                               "long-press 2,2;long-press 3,2;long-press 4,2;state;touch 12,6;wait;"
                               "state;touch-press Undo;wait;state",
                               "Everything");
  EXPECT_EQ(states[0]["group"], 3);
  EXPECT_EQ(states[1]["solved"], true);
  EXPECT_EQ(states[1]["help_used"], "Everything");
  EXPECT_EQ(states[2]["moves"], 0);
}

TEST_F(AssistanceTest, LassoesAGroupAndTakesADestinationForEach) {
  const auto states = inLesson(6,
                               "lasso 2,1 5,1 5,4 2,4;state;key Escape;shift-drag 2,1 5,2;state;"
                               "shift-click 3,3;touch 10,2;touch 7,6;state;touch 9,4;wait;state",
                               "Everything");
  EXPECT_EQ(states[0]["group"], 3);
  EXPECT_EQ(states[1]["group"], 2);
  EXPECT_EQ(states[2]["message"], "Tap 1 more cell");
  EXPECT_EQ(states[3]["solved"], true);
}

TEST_F(AssistanceTest, AgainSendsTheNextCrateToTheLastArea) {
  const auto states = inLesson(
      7, "touch-drag 5,3 7,6;touch-press Again;wait;touch 1,1;key c;key c;key c;wait;state",
      "Everything");
  EXPECT_EQ(states[0]["solved"], true);
}

TEST_F(AssistanceTest, EachSettingAllowsNoMoreThanItSays) {
  window.use("########|#   #  #|#@ $*  #|#  .# ##|# ### #|#     #|#######");
  const auto tryAll = [&](const std::string& setting) {
    std::string moves;
    for (const Json& state : window.states("press Assistance;press " + setting +
                                           ";click 2,2;wait;state;key r;click 3,1;wait;state;key r;"
                                           "drag 3,2 3,3;wait;state;key r;shift-click 3,2;state"))
      moves += state["group"] == 1 ? "group" : state["solution"].get<std::string>() + ' ';
    return moves;
  };
  EXPECT_EQ(tryAll("None"), "r    ");
  EXPECT_EQ(tryAll("Walk"), "r urr   ");
  EXPECT_EQ(tryAll("One crate"), "r urr urrD  ");
  EXPECT_EQ(tryAll("Everything"), "r urr urrD group");
}

TEST_F(AssistanceTest, WithoutPlansATapBesideThePusherPushes) {
  window.use("######|#@$ .#|######");
  const Json state = window.after("key F6;press None;touch 2,1;touch 3,1");
  EXPECT_EQ(state["solved"], true);
  EXPECT_EQ(state["help_used"], "None");
}

TEST_F(AssistanceTest, AHintThatWasOnlySeenCountsAndIsRemembered) {
  window.use("######|#@$ .#|######");
  EXPECT_EQ(window.after("key Right;key h;wait;key Escape")["help_used"], "Hints");
  EXPECT_EQ(window.after("key Right")["help_used"], "Hints");
  EXPECT_EQ(window.after("key r;drag 2,1 4,1")["help_used"], "One crate");
}

TEST(AssistanceCommands, TakeOthersAndSeveralPairs) {
  const auto run = [](std::string_view level, std::vector<std::string> arguments) {
    arguments.insert(arguments.end(),
                     {"nudge:assistance.sok", "--level", std::string(level), "--json"});
    return runNudge(arguments);
  };
  EXPECT_EQ(run("1", {"walk", "--to", "6,2"}).lines()[0]["status"], "impossible");
  EXPECT_EQ(run("1", {"walk", "--to", "6,2", "--others", "move"}).lines()[0]["others"], "return");
  const Json group = run("5", {"push", "--from", "2,2", "--to", "11,6", "--from", "3,2", "--to",
                               "12,6", "--from", "4,2", "--to", "13,6", "--tree"})
                         .lines()[0];
  EXPECT_THAT(group["tree"][0]["label"], HasSubstr("Crate"));
  EXPECT_EQ(run("5", {"verify", "--solution", group["solution"]}).exit, cli::Exit::Yes);
  EXPECT_EQ(run("5", {"push", "--from", "2,2", "--from", "3,2", "--to", "11,6"}).exit,
            cli::Exit::BadInput);
}

TEST(AssistanceCommands, KnowTheRunsOfTheMovesPlayedBefore) {
  const Json fresh =
      runNudge({"walk", "nudge:assistance.sok", "--json", "--others", "known", "--to", "6,2"})
          .lines()[0];
  EXPECT_EQ(fresh["status"], "impossible");
  EXPECT_EQ(fresh["in_the_way"], Json::array({"3,3"}));

  // The first crate of lesson 8 is home, and the crate in its way is back.
  const Json repeated =
      runNudge({"push", "nudge:assistance.sok", "--level", "8", "--json", "--others", "known",
                "--after", "uurrrDulllddrrRurDDldRRRurDrddllURurDldRRRllluuulD", "--from", "3,2",
                "--to", "11,7"})
          .lines()[0];
  EXPECT_EQ(repeated["others"], "known");
  EXPECT_EQ(repeated["optimal"], true);
  ASSERT_EQ(repeated["repeats"].size(), 2);
  EXPECT_EQ(repeated["repeats"][0]["from"], "7,6");
  EXPECT_EQ(repeated["repeats"][0]["earlier_move"], 33);
  EXPECT_EQ(repeated["repeats"][1]["earlier_move"], 50);
}

TEST(AssistanceCommands, TakeKeysOnTheWay) {
  const ScratchFolder folder;
  const std::string walk = folder.write(
      "walk.sok",
      "@*#-\n$---\n----\n.---\nboxorder: 1 1\ngoalorder: 1 1\nKeys: 1=1,3\nDoors: 1=2,1\n");
  EXPECT_EQ(runNudge({"walk", walk, "--to", "1,1", "--others", "return"}).exit, cli::Exit::Yes);
  for (const char* level : {"#########\n#@$ .   #\n#########\n#@$.#####\n##  -  "
                            "##\n#########\nKeys: 1=2,4\nDoors: 1=3,1\n",
                            "@$---#\n#--.-.\n----$-\nGame: Trioban\nboxorder: 0 1\ngoalorder: 1 "
                            "0\nKeys: 1=4,1\nDoors: 1=1,2\n"})
    EXPECT_EQ(runNudge({"solve", folder.write("keys.sok", level)}).exit, cli::Exit::Yes) << level;
}

}  // namespace
}  // namespace nudge::test
