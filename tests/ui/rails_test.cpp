#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "files/collection_files.h"
#include "files/collection_writing.h"
#include "rails/game/rail_setup.h"
#include "support/pictures.h"
#include "support/program.h"
#include "support/rail_levels.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

class RailsInTheWindow : public testing::Test {
 protected:
  RailsInTheWindow() {
    const auto setup = std::make_shared<rails::RailSetup>(
        railBoard("0 0 2:10 0 0|0 0 0 0 0|1:10 0 0 0 3", "0,2rP 2,0dP", 4, 1));
    window.useArguments({window.folder().write("a.json", levelText({.setup = setup}))});
  }

  ScriptedWindow window;
};

TEST_F(RailsInTheWindow, AreLaidRunAndWonByTouchAndResumed) {
  const auto states = window.states(
      "touch-drag 0,2 4,2;touch-drag 2,0 2,2;touch-press Run;wait;state;"
      "touch-press Semaphore;touch 3,0;state;touch 2,1;wait;state;key z;wait;state");
  EXPECT_EQ(states[0]["message"], "Car 1 and car 2 collide");
  EXPECT_EQ(states[0]["outcome"], "Tick 2, at 2,2: car 1 and car 2 collide");
  EXPECT_EQ(states[0]["board"][2], "──┶─E");
  EXPECT_THAT(states[1]["message"], HasSubstr("needs a straight or a curve"));
  EXPECT_EQ(states[2]["solved"], true);
  EXPECT_EQ(states[2]["solution"]["semaphores"].dump(), "[[1,2]]");
  EXPECT_EQ(states[3]["solved"], false);
  EXPECT_EQ(window.after("key y")["solution"], states[2]["solution"]);
}

TEST_F(RailsInTheWindow, AreConnectedFlippedAndErasedAsOneActionEach) {
  const auto states = window.states(
      "click 0,2;hover 4,2;wait;state;click 4,2;click 2,0;click 4,2;wait;state;click 2,2;state;"
      "click 4,0;state;press Erase;drag 1,2 3,2;state;key z;state");
  EXPECT_THAT(states[0]["preview"], HasSubstr("[1,1,1,1,3]"));
  EXPECT_EQ(states[1]["board"][2], "──┶─E");
  EXPECT_EQ(states[2]["board"][2], "──┵─E");
  EXPECT_THAT(states[3]["message"], HasSubstr("no pieces left"));
  EXPECT_EQ(states[4]["moves"], 1);
  EXPECT_EQ(states[5]["moves"], 4);
}

TEST_F(RailsInTheWindow, AreLaidByKeysAndFinishedByHints) {
  const auto states = window.states(
      "key Right;key Up;wait;state;key h;wait;key h;key h;wait;state;key shift+h;wait;state");
  EXPECT_EQ(states[0]["board"][2], "──┘.E");
  EXPECT_EQ(states[1]["message"], "Replace the curve here with this junction");
  EXPECT_EQ(states[2]["solved"], true);
}

TEST_F(RailsInTheWindow, StayEmptyOnceTheTrainHasLeft) {
  const auto colorAtStartOfCarAfter = [&](const std::string& script) {
    const std::string file = window.folder() / "board.png";
    const Json state = window.after(script + ";wait;screenshot " + file);
    const Json& board = state["board_rect"];
    const int half = state["zoom"].get<int>() / 2;
    return Pixels(bytesOf(
        file))[{board[0].get<int>() + half, board[1].get<int>() + board[3].get<int>() - half}];
  };
  const ui::Color car = colorAtStartOfCarAfter("wait");
  EXPECT_NE(colorAtStartOfCarAfter("key h;wait;key shift+h"), car);
  EXPECT_EQ(colorAtStartOfCarAfter("key r"), car);
}

TEST_F(RailsInTheWindow, ClearACrashOnEscapeAndForAHint) {
  const std::string crash = "press Run;wait;state;";
  const auto states =
      window.states("drag 0,2 4,2;drag 2,0 2,2;wait;" + crash + "key Escape;state;" + crash +
                    "key h;wait;state;" + crash + "key h;wait;state");
  for (std::size_t i = 0; i < states.size(); i += 2) {
    EXPECT_THAT(states[i]["controls"], testing::Contains("Ticks")) << i;
    EXPECT_THAT(states[i + 1]["controls"], testing::Contains("Timeline")) << i;
  }
  EXPECT_EQ(states.size(), 6U);
}

TEST_F(RailsInTheWindow, KeepTheirHintInViewBesideTheDebuggerOnAPhone) {
  EXPECT_EQ(window.after("resize 480x800;press Plan;press Hint;wait;press Which piece?;press Do "
                         "it;wait;press Play the rest")["solved"],
            true);
}

TEST_F(RailsInTheWindow, AreMadeInTheEditor) {
  const Json state =
      window.after("key ctrl+n;press Rails;press Tree;click 3,2;press Test;click 0,2;click 6,2");
  EXPECT_EQ(state["solved"], true);
  EXPECT_EQ(state["moves"], 7);
}

}  // namespace
}  // namespace nudge::test
