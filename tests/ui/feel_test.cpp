#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <regex>

#include "base/resources.h"
#include "base/text.h"
#include "support/open_window.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::Contains;
using testing::Not;

constexpr std::string_view kOpenRoom = "#########\n#@      #\n# $   . #\n#       #\n#########\n";

class Feel : public testing::Test {
 protected:
  Feel() { window.use(kOpenRoom); }

  ScriptedWindow window;
};

TEST(ACrate, AnswersAHover) {
  OpenWindow window(kOpenRoom);
  window.run("hover 0,0;wait");
  const std::string atRest = window.picture();
  window.run("hover 2,2;wait");
  EXPECT_FALSE(window.picture() == atRest);
  window.run("hover 1,0;wait");
  EXPECT_TRUE(window.picture() == atRest);
}

TEST(ThePusher, ComesToRestInOnePoseAtAnyFrameRate) {
  const auto atRest = [](int framesInSecond) {
    OpenWindow window(kOpenRoom);
    window.run("resize 2560x1440;key Right");
    ui::App& app = window.app();
    while (app.gui().wakeDelay() == 0.0F) {
      app.clock().idleUntil(app.clock().now() + 1.0 / framesInSecond);
      app.drawFrame();
    }
    return window.picture();
  };
  EXPECT_TRUE(atRest(20) == atRest(240));
}

TEST_F(Feel, ATapOnThePusherShowsWhereItCanWalkUntilTheNext) {
  window.use("#######|#@ $ .#|#  #  #|#######");
  const auto states = window.states(
      "touch 1,1;state;touch 1,1;state;touch 1,1;key Escape;state;touch 1,1;touch 2,2;wait;state");
  EXPECT_EQ(states[0]["targets"], 3);
  EXPECT_EQ(states[1]["targets"], 0);
  EXPECT_EQ(states[2]["targets"], 0);
  EXPECT_EQ(states[3]["targets"], 0);
  EXPECT_EQ(states[3]["moves"], 2);
}

TEST_F(Feel, AWinEndsTheLineUntilItIsTakenBack) {
  const auto states = window.states(
      "drag 2,2 6,2;wait;state;touch 1,1;key Right;drag 6,2 7,2;key c;wait;state;key z;touch "
      "7,1;wait;state");
  EXPECT_EQ(states[1]["solution"], states[0]["solution"]);
  EXPECT_EQ(states[1]["card"], states[0]["card"]);
  EXPECT_EQ(states[2]["solution"], "rrrrrr");
}

TEST_F(Feel, ShortenIsOnlyOfferedForWhatIsNotProvedShortest) {
  const std::string look = ";wait;state;key m;press This level;state";
  for (const Json& state : window.states("key Right;drag 2,2 6,2" + look))
    EXPECT_THAT(state["controls"], Contains(testing::AnyOf("Shorten", "Shorten…")));
  for (const Json& state : window.states("key r;drag 2,2 6,2" + look))
    EXPECT_THAT(state["controls"], Not(Contains(testing::AnyOf("Shorten", "Shorten…"))));
}

TEST(AHintsSearch, OutlastsAWalkButNotAPush) {
  InlineBackground jobs(InlineBackground::Jobs::Held);
  jobs.workOnTheSpot = 1'000'000;
  OpenWindow window(kOpenRoom, {}, {&jobs});
  const Hinter& hinter = window.inPlay().coach().hinter();
  window.run("key h;click 7,3");
  ASSERT_EQ(window.inPlay().game().score().moves, 8);
  EXPECT_EQ(hinter.step(), Hinter::Step::Searching);
  jobs.runAll();
  window.run("sleep 0.1;key h;key h");
  EXPECT_TRUE(window.inPlay().game().solved());

  window.run("key r;key Right;key Down;key Left;key h");
  ASSERT_EQ(hinter.step(), Hinter::Step::Searching);
  window.run("key Down;key Right");
  EXPECT_EQ(hinter.step(), Hinter::Step::None);
}

TEST_F(Feel, ReplayShowsTheMoveAndGoesToAny) {
  const auto states = window.states(
      "drag 2,2 6,2;wait;state;press Go to move;type 2;key Return;wait;state;key ctrl+j;type 6;key "
      "Return;wait;state");
  EXPECT_THAT(states[0]["controls"], Contains("5 / 5"));
  EXPECT_EQ(states[1]["solution"], "dR");
  EXPECT_THAT(states[1]["controls"], Contains("2 / 5"));
  EXPECT_EQ(states[2]["message"], "'6' is not a move of this line, which has 5 moves");
}

TEST(Replay, HasASpeedOfItsOwn) {
  OpenWindow window(kOpenRoom);
  window.workspace().settings().set(&Settings::speedPercent, Settings::kInstant);
  window.run("click 7,3;click 7,1;drag 2,2 5,2;wait");
  const auto secondsOfReplay = [&] {
    const double start = window.app().clock().now();
    window.run("press Replay;wait");
    return window.app().clock().now() - start;
  };
  const double usual = secondsOfReplay();
  EXPECT_GT(usual, 1.5);
  window.run("press Replay speed;press 2×");
  EXPECT_LT(secondsOfReplay(), usual / 2);
}

TEST(TheLevelsThatComeWithNudge, CallAGoalAStarAndParByThoseNames) {
  const std::regex otherName(R"((Tip|Idea|Epilogue):[^\n"]*\b(rings?|unaided|flags?|box|boxes)\b)");
  for (const Resource& file : resources()) {
    if (!file.name.starts_with("levels/")) continue;
    for (const std::string_view line : split(resource(file.name), '\n'))
      EXPECT_FALSE(std::regex_search(std::string(line.substr(0, 400)), otherName)) << line;
  }
}

}  // namespace
}  // namespace nudge::test
