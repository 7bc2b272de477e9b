#include <SDL.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/text.h"
#include "support/open_window.h"
#include "support/program.h"
#include "ui/script/virtual_controller.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

// Script lines that press these buttons, each once all has come to rest.
std::string pressing(std::string_view buttons) {
  std::string script;
  for (const std::string_view button : words(buttons))
    script += fmt::format(";pad {};wait", button);
  return script;
}

class WithAController : public testing::Test {
 protected:
  Json after(std::string_view buttons) { return window.after(pressing(buttons)); }

  ScriptedWindow window;
};

TEST_F(WithAController, TheFirstLessonIsWonByPointingAndLeadsOn) {
  const auto states = window.states(pressing("a a rightshoulder") + ";state" + pressing("a") +
                                    ";state" + pressing("a") + ";state");
  EXPECT_EQ(states[0]["preview"], "rRR");
  EXPECT_EQ(states[1]["solved"], true);
  EXPECT_EQ(states[2]["level"], 2);
}

TEST_F(WithAController, ALessonOnIceIsReachedOverTheMapAndWon) {
  const Json won =
      after("back dpup dpup dpleft dpleft dpleft dpleft dpleft dpleft dpleft a a dpright +lefty");
  EXPECT_EQ(won["collection"], "First Ice");
  EXPECT_EQ(won["solved"], true);
}

TEST_F(WithAController, ALessonOnRailsIsWonByConnectingAndByDragging) {
  window.useArguments({"nudge:campaign/meadow.json"});
  EXPECT_EQ(after("a a +rightx a")["solved"], true);
  const Json dragged = after("b a x dpup dpup dpright dpright dpright dpdown dpright x");
  EXPECT_EQ(dragged["solved"], true);
  EXPECT_EQ(dragged["help_used"], "None");
}

TEST_F(WithAController, ThePadWalksAndTheTriggersUndoAndRedo) {
  window.use("#######|#@ $ .#|#     #|#######");
  EXPECT_EQ(after("dpright dpdown +leftx b lefttrigger righttrigger")["solution"], "rd");
  EXPECT_EQ(window.after("key ]" + pressing("dpdown"))["solution"], "rdr");
  EXPECT_THAT(window.run("pad fire").errors,
              HasSubstr("1: expected SDL's name for a controller's button"));
}

TEST_F(WithAController, TheCursorJumpsBetweenCratesAndThenBetweenTheirGoals) {
  window.use("#########|#       #|# $ . $ #|#    @  #|# . $ . #|#       #|#########");
  const auto cursorAfter = [&](std::string_view buttons) { return after(buttons)["cursor"]; };
  EXPECT_EQ(cursorAfter("a"), "6,2");
  EXPECT_EQ(cursorAfter("a rightshoulder"), "4,4");
  EXPECT_EQ(cursorAfter("a rightshoulder rightshoulder"), "2,2");
  EXPECT_EQ(cursorAfter("a -rightx"), "2,2");
  EXPECT_EQ(cursorAfter("a a leftshoulder"), "4,2");
  EXPECT_EQ(cursorAfter("a a +righty"), "6,4");
  EXPECT_EQ(cursorAfter("a dpleft b"), nullptr);
}

TEST_F(WithAController, TheButtonsStartOnWhatTheCardSuggests) {
  window.use("#######|#     #|#@$  .#|#     #|#######");
  const Json lost = after("dpup dpright dpdown y");
  EXPECT_EQ(lost["focus"], "Go back");
  const Json back = after("y a");
  EXPECT_EQ(back["solution"], "ur");
  EXPECT_EQ(back["focus"], nullptr);
}

// It tries the pad's four ways from every control that it has come to.
class ControllerTour : public testing::TestWithParam<const char*> {
 protected:
  void press(const char* button) {
    controller->press(button);
    window.app().runOnce(0);
    do {
      window.app().drawFrame();
    } while (!window.app().inputHandled());
  }

  OpenWindow window;
  std::optional<ui::VirtualController> controller{std::in_place};
};

TEST_P(ControllerTour, ComesToEveryControlInView) {
  window.run(fmt::format("resize 800x600;{};wait", GetParam()));
  press("y");
  const ui::Gui& gui = window.app().gui();
  std::set<std::string> unvisited;
  for (const ui::Gui::Control& control : gui.controls()) {
    if (control.isEnabled) unvisited.insert(control.label);
  }
  ASSERT_GT(unvisited.size(), 2);

  // Filling pixels is most of the cost of a frame.
  const SDL_Rect onePixel{0, 0, 1, 1};
  SDL_RenderSetViewport(window.app().shell().display().renderer(), &onePixel);
  constexpr std::array kWays{"dpleft", "dpup", "dpright", "dpdown"};
  std::map<std::string, std::size_t> departures;
  for (int presses = 0; presses < 3000 && !unvisited.empty(); ++presses) {
    const std::string here = gui.labelAt(gui.padFocus().focused()).value_or("");
    unvisited.erase(here);
    press(kWays[departures[here]++ % kWays.size()]);
  }
  EXPECT_THAT(unvisited, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Screens, ControllerTour,
                         testing::Values("key Right", "key Right;key F3", "key e", "key m",
                                         "key F2", "key F6", "key F9", "key shift+v", "key shift+m",
                                         "key shift+m;wait;press The Orchard",
                                         "resize 480x800;key l", "key ctrl+g",
                                         "key Right;key shift+l", "key F7", "key e;key F2",
                                         "drop nudge:rail-lessons.json",
                                         "drop nudge:ice-lessons.txt;key e"));

TEST(Controllers, ComeAndGoWithTheirHints) {
  OpenWindow window;
  const auto roomForScreens = [&] {
    window.run("wait");
    return window.app().gui().screen().height();
  };
  std::optional<ui::VirtualController> controller(std::in_place);
  EXPECT_EQ(roomForScreens(), 720);
  controller->press("righttrigger");
  EXPECT_LT(roomForScreens(), 720);
  const std::string withHints = window.picture();
  window.run("key F12");
  EXPECT_LT(roomForScreens(), 720);
  EXPECT_FALSE(window.picture() == withHints);
  controller.reset();
  EXPECT_EQ(roomForScreens(), 720);

  controller.emplace();
  window.run("wait");
  controller->press("dpright");
  window.run("wait");
  EXPECT_EQ(window.inPlay().timeline().movesSoFar(), "r");
}

TEST(Controllers, RepeatWhatIsHeldAndIgnoreATremor) {
  ui::Controllers controllers;
  const auto tilt = [&](Sint16 value) {
    return controllers.read({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                       .axis = SDL_CONTROLLER_AXIS_LEFTX,
                                       .value = value}},
                            0);
  };
  EXPECT_FALSE(tilt(9000));
  EXPECT_EQ(tilt(25'000).value().heading, (Vec2{1, 0}));
  EXPECT_FALSE(tilt(15'000));
  EXPECT_FALSE(tilt(25'000));
  EXPECT_FALSE(controllers.repeat(0.2));
  EXPECT_TRUE(controllers.repeat(0.4).value().isRepeat);
  EXPECT_FALSE(controllers.repeat(0.45));
  EXPECT_FALSE(tilt(0));
  EXPECT_FALSE(controllers.repeat(5));
  SDL_Quit();
}

}  // namespace
}  // namespace nudge::test
