#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

// The default help, mostly on the lessons, played as their tips say.
class DefaultAssistanceTest : public testing::Test {
 protected:
  // Takes the crate in the doorway of the first lesson out, and puts it back.
  static constexpr std::string_view kShowTheDoorway = "touch-drag 3,3 5,3;touch-drag 5,3 3,3;";
  // The second is turned, and the third mirrored.
  static constexpr std::string_view kThreeDoors =
      "##########|#  #     #|#@ *     #|#  #     #|#######*##|#    #   #|#    *   #|# $. #   #|"
      "##########";

  std::vector<Json> inLesson(int number, std::string_view script,
                             const char* file = "nudge:assistance.sok") {
    window.useArguments({file, "--level", std::to_string(number)});
    return window.states(script);
  }

  ScriptedWindow window;
};

TEST_F(DefaultAssistanceTest, AManoeuvreShownOnceIsRepeatedForTwoMoreCrates) {
  const auto states =
      inLesson(8,
               "touch 4,2;wait;state;touch 12,7;wait;state;"
               "touch 8,6;touch-drag 7,6 7,5;touch-drag 8,6 12,7;touch-drag 7,5 7,6;"
               "touch 3,2;wait;state;touch 11,7;wait;state;"
               "touch 2,2;touch 10,7;wait;state;touch-press Undo;wait;state");
  EXPECT_EQ(states[0]["far_targets"], 0);
  EXPECT_EQ(states[1]["message"], "A crate is in the way");
  EXPECT_EQ(states[1]["moves"], 0);
  EXPECT_EQ(states[2]["known_targets"], 4);
  EXPECT_EQ(states[3]["board"][7], "      #   +**#");
  EXPECT_EQ(states[4]["solved"], true);
  EXPECT_EQ(states[4]["help_used"], "Known moves");
  EXPECT_EQ(states[5]["solution"], states[3]["solution"]);
}

TEST_F(DefaultAssistanceTest, KnownMovesOutlastUndoNewMovesRestartAndRelaunch) {
  const std::string forget = "key z;key z;touch 1,3;key r;wait;state";
  EXPECT_EQ(inLesson(1, std::string(kShowTheDoorway) + forget)[0]["moves"], 0);
  const Json state = inLesson(1, "touch 6,2;wait;state")[0];
  EXPECT_EQ(state["board"][2], "#  #  @###");
  EXPECT_EQ(state["help_used"], "Known moves");
}

TEST_F(DefaultAssistanceTest, MovesFromHintsOrMoreHelpDoNotBecomeKnown) {
  for (const std::string lesson :
       {"key h;wait;key shift+h;wait;", "clipboard RRurrdLL;key ctrl+v;wait;",
        "key F6;press Clear the way;touch 6,2;wait;key F6;press Known moves;"}) {
    const auto states = inLesson(1, lesson + "state;key r;touch 6,2;wait;state");
    EXPECT_GT(states[0]["pushes"], 0) << lesson;
    EXPECT_EQ(states[1]["moves"], 0) << lesson;
  }
}

TEST_F(DefaultAssistanceTest, ARefusalIsTheSameWhetherOrNotMoreHelpWouldManage) {
  window.use("#########|#@ *  $.#|#########");
  const Json hopeless = window.states("touch 4,1;wait;state")[0];
  const Json possible = inLesson(1, "touch 6,2;wait;state")[0];
  EXPECT_EQ(hopeless["message"], "A crate is in the way");
  EXPECT_EQ(possible["message"], hopeless["message"]);
}

TEST_F(DefaultAssistanceTest, AGroupGoesInTheOrderInWhichItWasChosen) {
  const auto states =
      inLesson(6,
               "lasso 2,1 5,1 5,4 2,4;touch 10,2;touch 7,6;touch 9,4;wait;state;"
               "key Escape;lasso 2,4 5,4 5,1 2,1;touch 10,2;touch 7,6;touch 9,4;wait;state");
  EXPECT_THAT(states[0]["message"], HasSubstr("Number 1 can't get there yet"));
  EXPECT_EQ(states[0]["moves"], 0);
  EXPECT_EQ(states[1]["solved"], true);
  EXPECT_EQ(states[1]["help_used"], "Known moves");
}

TEST_F(DefaultAssistanceTest, PackingAndAgainAreThere) {
  for (const Json& state :
       {inLesson(5, "long-press 2,2;long-press 3,2;long-press 4,2;touch 12,6;wait;state")[0],
        inLesson(7, "touch-drag 5,3 7,6;touch-press Again;key c;key c;key c;wait;state")[0]}) {
    EXPECT_EQ(state["solved"], true);
    EXPECT_EQ(state["help_used"], "Known moves");
  }
}

TEST_F(DefaultAssistanceTest, AManoeuvreAtOneDoorPassesTwoOthersWithATapEach) {
  window.use(kThreeDoors);
  const auto states = window.states(
      "touch 8,7;wait;state;touch-drag 3,2 5,2;wait;state;touch-drag 5,2 3,2;wait;state;"
      "touch 8,7;wait;state;touch 1,5;wait;state;touch-drag 2,7 3,7;wait;state");
  EXPECT_EQ(states[0]["moves"], 0);
  EXPECT_EQ(states[1]["card"], nullptr);
  EXPECT_EQ(states[2]["card"], "Nudge has learned that manoeuvre");
  EXPECT_EQ(states[3]["board"][7], "# $. #  @#");
  EXPECT_EQ(states[3]["card"], nullptr);
  EXPECT_EQ(states[4]["board"][5], "#@   #   #");
  EXPECT_EQ(states[5]["solved"], true);
  EXPECT_EQ(states[5]["help_used"], "Known moves");
}

TEST_F(DefaultAssistanceTest, ARefusalDoesNotBlameDoorsThatAManoeuvreOpens) {
  window.use(kThreeDoors);
  // From this side the first door has no room for it.
  EXPECT_EQ(window.after("drag 3,2 5,2;drag 5,2 3,2;click 1,5;click 1,1")["message"],
            "A crate is in the way");
}

TEST_F(DefaultAssistanceTest, AManoeuvreIsAnnouncedOnceAndHoldsAfterARelaunch) {
  window.use(kThreeDoors);
  const std::string show = "touch-drag 3,2 5,2;touch-drag 5,2 3,2;wait;state;key r;";
  const auto states = window.states(show + show + "wait");
  EXPECT_EQ(states[0]["card"], "Nudge has learned that manoeuvre");
  EXPECT_EQ(states[1]["solution"], states[0]["solution"]);
  EXPECT_EQ(states[1]["card"], nullptr);
  EXPECT_EQ(window.after("touch 1,5")["board"][5], "#@   #   #");
}

TEST_F(DefaultAssistanceTest, AgainFillsScatteredGoals) {
  window.use(
      "###########|#         #|# $ $ $   #|#@        #|#   .   . #|#         #|#     .   #|"
      "#         #|###########");
  const Json state = window.after("touch-drag 2,2 4,4;touch-press Again;touch-press Again");
  EXPECT_EQ(state["solved"], true);
}

TEST_F(DefaultAssistanceTest, AgainSaysWhyItCannot) {
  window.use("##########|#@$ $  . #|#      ###|###*######|#  . #|######");
  const auto states =
      window.states("touch-press Again;wait;state;touch-drag 4,1 7,1;touch-press Again;wait;state");
  EXPECT_EQ(states[0]["message"], "Take a crate to a goal first, and Again sends the next");
  EXPECT_EQ(states[1]["message"], "No crate can get to this goal");
  EXPECT_EQ(inLesson(5, "touch-drag 4,2 11,6;touch-press Again;wait;state")[0]["message"],
            "This goal is next, but a crate is in the way");
}

TEST_F(DefaultAssistanceTest, AgainGoesOnInPublishedLevels) {
  SKIP_WITHOUT_CORPUS();
  const auto cratesHomeAfter = [&](std::string_view file, int level, const std::string& script) {
    const Json board = inLesson(level, script + ";wait;state", inCorpus(file).c_str())[0]["board"];
    return std::ranges::count(board.dump(), '*');
  };
  // No crate gets out of that room alone until the first has gone.
  EXPECT_EQ(cratesHomeAfter("classic/Sasquatch.txt", 27,
                            "key F6;press Clear the way;drag 2,3 12,6;wait;"
                            "key F6;press Known moves;key c;key c"),
            3);
  EXPECT_EQ(cratesHomeAfter("huge/Longevity.slc", 1, "drag 29,3 1,1;key c"), 3);
}

TEST_F(DefaultAssistanceTest, OnIceOneTapRepeatsOnlySlidesAlreadyMade) {
  const auto states = inLesson(1,
                               "touch 1,1;touch 3,3;wait;state;"
                               "key Left;key Down;key Right;key Down;key Right;wait;key r;"
                               "touch 1,1;wait;state;touch 3,3;wait;state",
                               "nudge:ice-lessons.txt");
  EXPECT_EQ(states[0]["moves"], 0);
  EXPECT_GT(states[1]["known_targets"], 0);
  EXPECT_EQ(states[2]["solved"], true);
}

TEST_F(DefaultAssistanceTest, AnotherSettingIsRememberedForThatPuzzleAlone) {
  window.use("######|#@$ .#|######");
  EXPECT_EQ(window.states("state;key F6;press Walk;wait")[0]["assistance"], "Known moves");
  EXPECT_EQ(window.after("")["assistance"], "Walk");
  window.useArguments({"nudge:ice-floes.txt"});
  EXPECT_EQ(window.after("")["assistance"], "Known moves");
}

TEST_F(DefaultAssistanceTest, TheBoardStaysPutThroughAWarningAHintAndAWin) {
  window.use("########|#      #|#@$  $ #|#      #|# ..   #|#      #|########");
  for (const std::string size : {"1280x720", "480x800", "800x480"}) {
    const auto states = window.states(
        "resize " + size +
        ";key r;wait;state;key Down;key Right;key Up;wait;state;key z;key h;wait;state;"
        "key shift+h;wait;state");
    EXPECT_EQ(states[1]["message"], "This crate can never reach a goal");
    EXPECT_EQ(states[2]["message"], "The level can still be won");
    EXPECT_EQ(states[3]["solved"], true);
    for (const Json& state : states)
      EXPECT_EQ(state["board_rect"], states[0]["board_rect"]) << size;
  }
}

}  // namespace
}  // namespace nudge::test
