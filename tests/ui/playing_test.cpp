#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/open_window.h"
#include "support/program.h"
#include "ui/board/viewport.h"

namespace nudge::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class PlayingTest : public testing::Test {
 protected:
  PlayingTest() {
    window.use("#######|#@    #|# $   #|#   . #|#######||#####|#@$.#|#####||#####|# $.#|#####");
  }

  ScriptedWindow window;
};

TEST_F(PlayingTest, WinsByMouseAndGoesOn) {
  const auto states =
      window.states("click 2,2;hover 4,3;state;click 4,3;wait;state;press Next level;state");
  EXPECT_EQ(states[0]["selected"], "2,2");
  EXPECT_EQ(states[0]["targets"], 14);
  EXPECT_EQ(states[0]["preview"], "rDldRR");
  EXPECT_EQ(states[1]["solution"], "rDldRR");
  EXPECT_EQ(states[1]["solved"], true);
  EXPECT_EQ(states[2]["level"], 2);
}

TEST_F(PlayingTest, WinsByDragging) { EXPECT_EQ(window.after("drag 2,2 4,3")["solved"], true); }

TEST_F(PlayingTest, WinsByTouchOnAPhoneWithEachTapActingOnce) {
  const auto states = window.states(
      "resize 480x800;touch 2,2;state;touch 3,2;touch-drag 3,2 4,3;wait;state;touch-press "
      "Undo;state");
  EXPECT_EQ(states[0]["selected"], "2,2");
  EXPECT_EQ(states[1]["solved"], true);
  EXPECT_EQ(states[2]["solution"], "dR");
}

TEST_F(PlayingTest, WinsByKeys) {
  EXPECT_EQ(window.after("key Down;key Right;key Right;key Up;key Right;key Down")["solved"], true);
  EXPECT_EQ(window.after("key Return")["level"], 2);
}

TEST_F(PlayingTest, PointsWithTheKeyboardsCursor) {
  EXPECT_EQ(
      window.after("key Space;key Down;key Right;key Space;key Right;key Right;key Down;key Space")
          ["solved"],
      true);
}

TEST_F(PlayingTest, TakesInputDuringAnimationAndUndoesExactly) {
  const auto states = window.states(
      "click 5,1;click 5,3;key z;state;key y;key shift+z;state;key r;state;key z;wait;state");
  EXPECT_EQ(states[0]["solution"], "rrrr");
  EXPECT_EQ(states[1]["solution"], "rrrrd");
  EXPECT_EQ(states[2]["solution"], "");
  EXPECT_EQ(states[3]["solution"], "rrrrd");
}

TEST_F(PlayingTest, ScrubsTheTimeline) {
  EXPECT_EQ(window.after("click 5,1;press Timeline")["solution"], "rr");
}

TEST_F(PlayingTest, SaysWhyATapCannotWork) {
  EXPECT_EQ(window.after("drag 2,2 0,2")["message"], "That is a wall");
}

TEST_F(PlayingTest, APinchZoomsAndMovesNothing) {
  const auto states =
      window.states("state;pinch 2,2 4,2 1.5;state;press Fit;state;hover 3,2;wheel 1;state");
  EXPECT_GT(states[1]["zoom"], states[0]["zoom"]);
  EXPECT_EQ(states[1]["moves"], 0);
  EXPECT_EQ(states[1]["selected"], nullptr);
  EXPECT_EQ(states[2]["zoom"], states[0]["zoom"]);
  EXPECT_GT(states[3]["zoom"], states[0]["zoom"]);
}

TEST_F(PlayingTest, ATapOnAButtonNeverReachesTheBoard) {
  OpenWindow open("#@$.36-#|19(#39-#|)41#");
  open.run("touch-press Menu");
  int overFloor = 0;
  for (const std::string label : {"Settings", "Fast", "Close"}) {
    const Point under = open.app().shell().screen()->viewport()->projection().pointAt(
        open.app().gui().findControl(label).value());
    overFloor += Area{{1, 1}, {39, 19}}.contains(under) ? 1 : 0;
    open.run("touch-press " + label + ";wait");
  }
  EXPECT_GE(overFloor, 2);
  EXPECT_EQ(open.app().shell().sheet(), nullptr);
  EXPECT_EQ(open.inPlay().timeline().movesSoFar(), "");
  open.run("touch 1,1;wait");
  EXPECT_EQ(open.inPlay().timeline().movesSoFar(), "d");
}

TEST_F(PlayingTest, TheArrowPadRepeatsWhileHeld) {
  const auto states = window.states(
      "key F2;press Show pad;key Escape;touch-press right;state;touch-hold right 0.9;state");
  EXPECT_EQ(states[0]["solution"], "r");
  EXPECT_EQ(states[1]["solution"], "rrrr");
}

TEST_F(PlayingTest, StopsAReplayWhenTheEditorOpens) {
  const auto states = window.states(
      "key Right;key Right;key Right;key Right;wait;command timeline-start;command play-timeline;"
      "command edit-level;hover 1,1;state;sleep 1;hover 2,2;sleep 1;hover 3,2;sleep 1;hover "
      "4,2;state");
  EXPECT_LT(states[0]["moves"], 4);
  EXPECT_EQ(states[1]["moves"], states[0]["moves"]);
}

TEST_F(PlayingTest, WaitsForTheBoardToMakeRoomForAPanel) {
  const auto states = window.states("resize 900x700;wait;state;key F3;wait;state;sleep 0.4;state");
  EXPECT_LT(states[1]["zoom"], states[0]["zoom"]);
  EXPECT_EQ(states[1]["zoom"], states[2]["zoom"]);
}

TEST_F(PlayingTest, ShowsABrokenLevelsProblem) {
  EXPECT_THAT(window.after("key PageDown;key PageDown;key z;key F3;key Left")["message"],
              HasSubstr("level.xsb:11: the level has no pusher"));
}

TEST_F(PlayingTest, ShowsThatAFileIsMissing) {
  window.useArguments({window.folder() / "gone.sok"});
  const Outcome outcome = window.run("state;press OK");
  EXPECT_EQ(outcome.exit, cli::Exit::BadInput);
  EXPECT_THAT(outcome.errors, HasSubstr("gone.sok: cannot open the file"));
  EXPECT_THAT(outcome.lines().at(0)["message"], HasSubstr("gone.sok: cannot open the file"));
}

TEST_F(PlayingTest, NamesTheLineOfABadScript) {
  EXPECT_THAT(window.run("wait;jump 1,1").errors, HasSubstr("script:2: unknown command 'jump'"));
  EXPECT_THAT(window.run("press Nothing").errors, HasSubstr("script:1: expected the label"));
}

TEST_F(PlayingTest, AFirstLineOfVersion2ChangesNothing) {
  EXPECT_EQ(window.after("version 2"), window.after(""));
}

TEST_F(PlayingTest, SaysWhatToDoAboutAnotherVersion) {
  for (const std::string version : {"1", "3", ""}) {
    const Outcome outcome = window.run("version " + version + ";state");
    EXPECT_EQ(outcome.exit, cli::Exit::BadInput);
    EXPECT_THAT(outcome.errors, HasSubstr("script:1: there is no version '" + version +
                                          "' of scripts; remove this line"));
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_THAT(window.run("wait;version 2").errors, HasSubstr("has to be the first line"));
}

TEST_F(PlayingTest, OpensOnTheFirstLesson) {
  window.useArguments({});
  EXPECT_EQ(window.after("touch 4,2;touch 6,2")["solved"], true);
}

}  // namespace
}  // namespace nudge::test
