#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "support/program.h"

namespace nudge::test {
namespace {

class OnASmallScreen : public testing::Test {
 protected:
  OnASmallScreen() { window.useArguments({reportFile("small-screen.sok")}); }

  ScriptedWindow window;
  std::string script = replaceAll(bytesOf(reportFile("small-screen.script")), "\n", ";");
};

TEST_F(OnASmallScreen, TheBoardKeepsMostOfTheWidth) {
  const Json board = window.states(script)[0]["board_rect"];
  EXPECT_GT(board[2], 640 * 7 / 10);
}

TEST_F(OnASmallScreen, TheBoardStaysPutAndNoControlMakesWayForACard) {
  const auto states = window.states(script + "touch-press Hint;wait;state;drag 2,1 4,1;wait;state");
  EXPECT_EQ(states[2]["solved"], true);
  for (const Json& state : std::span(states).subspan(1)) {
    EXPECT_TRUE(state["card"].is_string());
    EXPECT_EQ(state["board_rect"], states[0]["board_rect"]);
    EXPECT_THAT(state["controls"].get<std::vector<std::string>>(),
                testing::IsSupersetOf({"Undo", "Menu", "Timeline", "Replay", "Previous"}));
  }
}

TEST_F(OnASmallScreen, AControllerGoesDownTheTools) {
  const auto states = window.states(script + "pad y;wait;state;pad dpdown;wait;state");
  EXPECT_EQ(states[1]["focus"], "Undo");
  EXPECT_EQ(states[2]["focus"], "Restart");
}

}  // namespace
}  // namespace nudge::test
