#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <array>
#include <chrono>
#include <functional>
#include <thread>

#include "support/posix/touch_screen.h"
#include "support/program.h"

namespace nudge::test {
namespace {

// Touches reach the real program from an X server, through XInput 2 and SDL. The script channel
// only asks for the state. With an empty data folder, the window opens on the first lesson:
//
//   #########
//   #       #
//   # @ $ . #
//   #       #
//   #########
class RealTouchTest : public testing::Test {
 protected:
  static constexpr Vec2 kUndoButton{1242, 262};

  void SetUp() override {
    if (const auto reason = TouchScreen::whyUnavailable()) GTEST_SKIP() << *reason;
    screen = std::make_unique<TouchScreen>();
    window_ = std::make_unique<Process>(
        "/usr/bin/env",
        std::vector<std::string>{"DISPLAY=" + screen->display(), "SDL_VIDEODRIVER=x11",
                                 "SDL_AUDIODRIVER=dummy", programPath().string(), "--data-dir",
                                 folder_ / "data", "--script", "-"});
    ASSERT_TRUE(comesTo("title", "A first nudge"));
  }

  // The middle of a cell, as the board lay in the last state.
  Vec2 cell(int x, int y) const {
    const auto [left, top, width, height] = state["board_rect"].get<std::array<double, 4>>();
    return vec2(left + width * (x + 0.5) / 9, top + height * (y + 0.5) / 5);
  }

  // The deadline only ends a test that has failed.
  testing::AssertionResult eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (std::chrono::steady_clock::now() < deadline) {
      window_->write("wait\nstate\n");
      state = Json::parse(window_->readLine().value_or(""));
      if (holds()) return testing::AssertionSuccess();
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return testing::AssertionFailure() << "the state stayed at " << state;
  }

  testing::AssertionResult comesTo(const std::string& field, const Json& value) {
    return eventually([&] { return state[field] == value; });
  }

  std::unique_ptr<TouchScreen> screen;
  Json state;

 private:
  ScratchFolder folder_;
  std::unique_ptr<Process> window_;
};

TEST_F(RealTouchTest, TwoTapsWinTheFirstLesson) {
  screen->tap(cell(4, 2));
  ASSERT_TRUE(comesTo("selected", "4,2"));
  screen->tap(cell(6, 2));
  ASSERT_TRUE(comesTo("solved", true));
  EXPECT_EQ(state["solution"], "rRR");
}

TEST_F(RealTouchTest, AFingerDragsACrate) {
  screen->drag({{cell(4, 2), cell(5, 2)}});
  EXPECT_TRUE(comesTo("solution", "rR"));
}

TEST_F(RealTouchTest, APinchZoomsAndMovesNothing) {
  const int before = state["zoom"];
  screen->drag({{cell(4, 2), cell(3, 2)}, {cell(6, 2), cell(7, 2)}});
  ASSERT_TRUE(eventually([&] { return state["zoom"] > before * 5 / 4; }));
  screen->tap(cell(4, 2));
  ASSERT_TRUE(comesTo("selected", "4,2"));
  EXPECT_EQ(state["solution"], "");
}

// SDL sends mouse events along with each touch. If those counted too, Undo would take back both
// walks, and the crate would be picked and let go again.
TEST_F(RealTouchTest, ATouchIsNotRepeatedByItsMouseEcho) {
  screen->tap(cell(2, 1));
  ASSERT_TRUE(comesTo("solution", "u"));
  screen->tap(cell(3, 1));
  ASSERT_TRUE(comesTo("solution", "ur"));
  screen->tap(kUndoButton);
  ASSERT_TRUE(comesTo("solution", "u"));

  // Events keep their order, so any echo has been handled by the time that a later touch shows.
  screen->tap(cell(4, 2));
  ASSERT_TRUE(comesTo("selected", "4,2"));
  screen->tap(cell(5, 2));
  EXPECT_TRUE(eventually([&] { return state["pushes"] == 1; }));
  EXPECT_THAT(state["solution"].get<std::string>(), testing::AnyOf("urdR", "udrR"));
}

}  // namespace
}  // namespace nudge::test
