#include <SDL.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "crates/plan/outline.h"
#include "support/boards.h"
#include "support/open_window.h"
#include "support/program.h"
#include "ui/board/viewport.h"
#include "ui/platform/placement.h"
#include "ui/play/level_timer.h"
#include "ui/script/synthetic_input.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

std::vector<Orientation> allOrientations() {
  std::vector<Orientation> all;
  for (std::uint8_t turns = 0; turns < 4; ++turns)
    all.insert(all.end(), {{false, turns}, {true, turns}});
  return all;
}

TEST(Orientation, ComposesAndInvertsAsItsEffectsDo) {
  constexpr Vec2 kProbe{1, 2};
  for (const Orientation first : allOrientations()) {
    EXPECT_EQ(first.inverse()(first(kProbe)), kProbe);
    for (const Orientation second : allOrientations())
      EXPECT_EQ(first.then(second)(kProbe), second(first(kProbe)));
  }
  EXPECT_EQ(Orientation::turnedRight()({1, 0}), (Vec2{0, 1}));
  EXPECT_EQ(Orientation::topToBottom()(kProbe), (Vec2{1, -2}));
}

class TurnedView : public testing::TestWithParam<const char*> {
 protected:
  TurnedView() {
    window.workspace().current().open({.address = GetParam(), .level = 1});
    window.run("key F2;press Instant;key Escape;resize 480x600");
  }

  const Game& game() { return window.inPlay().timeline().game(); }
  ui::Projection view() { return window.app().shell().screen()->viewport()->projection(); }
  Vec2 onScreen(Cell cell) { return view().centreOf(game().grid().pointOf(cell)); }

  // As a player would choose it, by where the step leads on the screen.
  std::string keyFor(Direction direction) {
    constexpr std::array kKeypad{6, 3, 2, 1, 4, 7, 8, 9};
    const Tiling tiling = game().grid().tiling();
    const Vec2 way = view().toScreen(geometry::headingOf(tiling, direction)) - view().toScreen({});
    const long eighths = std::lround(std::atan2(way.y, way.x) / (std::numbers::pi / 4));
    return fmt::format("key Keypad {}", kKeypad[(eighths + 8) % 8]);
  }

  // Once in each of the eight views. The moves that are stored must be the same in all.
  void playInEveryView(const std::function<void(crates::Step)>& take) {
    const std::string solution = window.workspace().current().level().games.at(0).moves;
    const Moves moves = game().notation().read(solution).moves;
    std::set<std::pair<bool, int>> seen;
    std::set<std::string> played;
    for (const char* key : {"]", "]", "]", "\\", "[", "[", "[", "ctrl+0"}) {
      window.run(fmt::format("key {};wait", key));
      seen.emplace(view().orientation().isMirrored, view().orientation().quarterTurns);
      for (const Move move : moves) take(crates::Step(move));
      window.run("wait");
      ASSERT_TRUE(game().solved());
      played.insert(window.inPlay().timeline().movesSoFar());
      window.run("key Home");
    }
    EXPECT_EQ(seen.size(), 8);
    EXPECT_THAT(played, testing::ElementsAre(testing::SizeIs(solution.size())));
  }

  OpenWindow window;
};

TEST_P(TurnedView, IsPlayedByKeys) {
  playInEveryView([this](crates::Step step) { window.run(keyFor(step.direction())); });
}

TEST_P(TurnedView, IsPlayedByTouch) {
  playInEveryView([this](crates::Step step) {
    const Grid& grid = game().grid();
    const Cell next = grid.next(crates::positionOf(game()).pusher(), step.direction());
    window.run("touch " + toString(grid.pointOf(next)));
    if (step.movesCrate())
      window.run("touch " + toString(grid.pointOf(grid.next(next, step.direction()))));
  });
}

TEST_P(TurnedView, IsPlayedBySwipes) {
  window.workspace().settings().set(&Settings::swipeSteps, true);
  const ui::SyntheticInput input(window.app().shell().display());
  playInEveryView([&](crates::Step step) {
    using Kind = ui::PointerEvent::Kind;
    const Cell pusher = crates::positionOf(game()).pusher();
    const Vec2 way = view().orientation()(geometry::headingOf(view().tiling(), step.direction()));
    input.finger(Kind::Down, onScreen(pusher));
    for (const Kind kind : {Kind::Move, Kind::Up}) input.finger(kind, onScreen(pusher) + way * 90);
    window.run("sleep 0");
  });
}

INSTANTIATE_TEST_SUITE_P(EachTiling, TurnedView,
                         testing::Values("nudge:campaign/orchard.sok", "nudge:hexagons.sok",
                                         "nudge:triangles.sok", "nudge:octagons.sok"));

class Views : public testing::Test {
 protected:
  Views() {
    window.use("##############|#@ $        .#|#            #|##############||#####|#@$.#|#####");
  }

  ScriptedWindow window;
};

TEST_F(Views, AreKeptForEachLevel) {
  EXPECT_EQ(window.after("key shift+v;press Rotate right;key Down;key Left")["solution"], "rd");
  EXPECT_EQ(window.after("key n")["view"]["degrees"], 0);
  const Json back = window.after("key p;key Space;key Down");
  EXPECT_EQ(back["view"]["degrees"], 90);
  EXPECT_EQ(back["cursor"], "3,2");
  EXPECT_GT(back["board_rect"][3], back["board_rect"][2]);
}

TEST_F(Views, TurnByThemselvesOnlyWhereThatGains) {
  EXPECT_EQ(window.after("key shift+v;press Turn to fit;key Escape")["view"]["degrees"], 0);
  EXPECT_EQ(window.after("resize 400x760")["view"]["degrees"], 90);
  EXPECT_EQ(window.after("key Down")["solution"], "r");
  window.use("###|#@#|#$#|# #|# #|# #|# #|#.#|###");
  EXPECT_EQ(window.after("")["view"]["degrees"], 0);
}

TEST_F(Views, TurnTheWordsOfAHint) {
  window.useArguments({"nudge:campaign/first-ice.txt"});
  const std::string asWritten = window.after("key h;wait;key h")["message"];
  const std::string turned = window.after("key ];key ];key h;wait;key h")["message"];
  EXPECT_THAT(std::vector({asWritten, turned}),
              testing::AnyOf(testing::ElementsAre(HasSubstr(" right"), HasSubstr(" left")),
                             testing::ElementsAre(HasSubstr(" down"), HasSubstr(" up"))));
}

TEST_F(Views, ShowWhatIsSwitchedOn) {
  OpenWindow open;
  const auto pictureAfterSwitching = [&](const char* label) {
    open.run(fmt::format("key shift+v;press {};key Escape;wait", label));
    return open.picture();
  };
  open.run("wait");
  const std::string plain = open.picture();
  for (const char* label : {"Coordinates", "Dead cells", "Timer"}) {
    EXPECT_FALSE(pictureAfterSwitching(label) == plain) << label;
    EXPECT_TRUE(pictureAfterSwitching(label) == plain) << label;
  }
}

TEST_F(Views, KeepStillAfterAWinWithReducedMotion) {
  for (const bool isReduced : {false, true}) {
    OpenWindow open("#####\n#@$.#\n#####\n");
    open.workspace().settings().set(
        {.speedPercent = Settings::kInstant, .reducedMotion = isReduced});
    open.run(isReduced ? "key Right;wait" : "key Right");
    const std::string before = open.picture();
    open.run("sleep 0.1");
    EXPECT_EQ(open.picture() == before, isReduced);
  }
}

TEST_F(Views, LeaveTheWindowAsThePlayerHadIt) {
  const auto sizeAtLaunch = [&] {
    OpenWindow open({}, window.folder() / "data");
    return std::pair(open.app().shell().display().pixels(),
                     open.app().shell().display().fullScreen());
  };
  window.after("resize 700x500");
  EXPECT_EQ(sizeAtLaunch(), std::pair(Size{700, 500}, false));
  window.after("key F11");
  EXPECT_TRUE(sizeAtLaunch().second);
  window.after("key F11");
  EXPECT_EQ(sizeAtLaunch(), std::pair(Size{700, 500}, false));
}

TEST(Placement, IsNeverOffTheScreen) {
  const std::array screens{Area{{0, 30}, {1920, 1050}}, Area{{-1000, 0}, {1000, 700}}};
  const auto kept = [&](Area bounds) { return ui::keptOnScreen(bounds, screens); };
  EXPECT_EQ(kept({{-900, 50}, {800, 600}}), (Area{{-900, 50}, {800, 600}}));
  EXPECT_EQ(kept({{-1200, 50}, {800, 900}}), (Area{{-900, 0}, {800, 700}}));
  EXPECT_EQ(kept({{5000, 50}, {920, 650}}), (Area{{500, 230}, {920, 650}}));
  EXPECT_EQ(kept({{INT_MAX, INT_MIN}, {INT_MAX, INT_MAX}}), screens[0]);
}

TEST(LevelTimer, CountsOnlyWhileItRuns) {
  ui::LevelTimer timer;
  ui::LevelTimer::Time total{0};
  for (const auto& [now, runs] : {std::pair(10.0, true),
                                  {11.0, true},
                                  {11.5, false},
                                  {500.0, true},
                                  {501.0, true},
                                  {9000.0, true}})
    total += timer.advance(now, runs);
  EXPECT_EQ(total.count(), 1500 + 1000 + 2000);
  EXPECT_EQ(ui::LevelTimer::describe(std::chrono::seconds(247)), "4:07");
  EXPECT_EQ(ui::LevelTimer::describe(std::chrono::seconds(90'007)), "25:00:07");
}

TEST(Presence, EndsWithTheFocusOrWithALongSilence) {
  ui::Presence presence;
  presence.noteAction(0);
  presence.noteMovement(100);
  EXPECT_TRUE(presence.isHere(99 + ui::Presence::kSecondsUntilAway));
  EXPECT_FALSE(presence.isHere(101 + ui::Presence::kSecondsUntilAway));
  presence.noteLeaving();
  presence.noteMovement(400);
  EXPECT_FALSE(presence.isHere(401));
}

TEST(LevelTimer, StopsInTheWindowWhileThePlayerIsAway) {
  OpenWindow window;
  window.workspace().settings().set(&Settings::timer, true);
  const auto grows = [&](const std::string& script) {
    window.run(script + ";wait");
    window.app().drawFrame();
    const auto before = window.inPlay().viewAndTime().time;
    window.run("sleep 0.02");
    window.app().drawFrame();
    return window.inPlay().viewAndTime().time > before;
  };
  EXPECT_TRUE(grows("key Up"));
  EXPECT_FALSE(grows("key m"));
  EXPECT_TRUE(grows("key Escape"));
  window.app().handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  EXPECT_FALSE(grows(""));
  EXPECT_FALSE(grows("key h;wait;key shift+h"));
}

}  // namespace
}  // namespace nudge::test
