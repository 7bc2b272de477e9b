#include <SDL.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.h"
#include "support/monkey.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

std::size_t numberFromEnvironment(const char* name, std::size_t usual) {
  const char* text = std::getenv(name);
  return text != nullptr ? parseNumber<std::size_t>(text).value() : usual;
}

struct Stop {
  std::string_view pack;
  std::string_view keys;
  const char* whereabouts;
};

// The monkey is set down on every screen and sheet in turn, as it would seldom find them all.
constexpr std::array kStops{
    Stop{"warehouse.sok", "", "crates .*PlayScreen"},
    Stop{"ice-floes.txt", "", "ice .*PlayScreen"},
    Stop{"rail-lines.json", "", "rails .*PlayScreen"},
    Stop{"campaign/aurora.txt", "n", "ice .*PlayScreen"},
    Stop{"campaign/keep.sok", "shift+m", "MapSheet"},
    Stop{"dungeons.sok", "e", "crates .*EditorScreen"},
    Stop{"ice-lessons.txt", "e", "ice .*ToolEditor"},
    Stop{"rail-lessons.json", "e", "rails .*ToolEditor"},
    Stop{"hexagons.sok", "e t", "crates .*PlayScreen"},
    Stop{"ice-floes.txt", "l", "LevelBrowser"},
    Stop{"rail-lines.json", "ctrl+g", "NewPuzzleSheet"},
    Stop{"assistance.sok", "F6", "AssistanceSheet"},
    Stop{"triangles.sok", "F2", "SettingsSheet"},
    Stop{"warehouse.sok", "F9", "SkinSheet"},
    Stop{"hexagons.sok", "] shift+v", "ViewSheet"},
    Stop{"yard.sok", "shift+F2", "KeysSheet"},
    Stop{"reverse.sok", "F4", "SolutionsSheet"},
    Stop{"warehouse.sok", "Left Up r Right Down b shift+l", "LinesSheet"},
    Stop{"yard.sok", "shift+F7", "EffortSheet"},
    Stop{"octagons.sok", "F1", "HelpSheet"},
    Stop{"tags.sok", "i", "NotesSheet"},
    Stop{"pushers.sok", "m", "Menu"},
    Stop{"ice-lessons.txt", "ctrl+o", "FileSheet"},
    Stop{"rail-lessons.json", "ctrl+e", "FileSheet"},
};

Fingerprint trailOfMonkey(std::size_t events, Monkey::Threads threads = Monkey::Threads::None) {
  Monkey monkey(numberFromEnvironment("NUDGE_MONKEY_SEED", 1), threads);
  for (const Stop& stop : kStops) {
    monkey.goTo(stop.pack, stop.keys);
    EXPECT_THAT(monkey.whereabouts(), testing::ContainsRegex(stop.whereabouts))
        << monkey.lastMessage();
    monkey.sendEvents(events / kStops.size());
  }
  return monkey.trail();
}

TEST(Endurance, AMonkeyBreaksNothing) {
  const Fingerprint trail = trailOfMonkey(numberFromEnvironment("NUDGE_MONKEY_EVENTS", 15'000));
  std::cout << fmt::format("The monkey's trail is {:x}\n", static_cast<std::uint64_t>(trail));
}

TEST(Endurance, AMonkeyReplaysFromItsSeed) {
  EXPECT_EQ(trailOfMonkey(2'500), trailOfMonkey(2'500));
}

TEST(Endurance, AMonkeyBreaksNothingOnRealThreads) {
  trailOfMonkey(numberFromEnvironment("NUDGE_MONKEY_EVENTS", 2'500), Monkey::Threads::Real);
}

// The script ends while a search is running. Much of what this proves is under the thread
// sanitizer.
TEST(Endurance, SearchesMakeWayForUndoAnotherLevelAndQuitting) {
  SKIP_WITHOUT_CAVEPACKER();
  // The solver needs far longer for this level than the test gives it.
  const std::string board =
      join(loadCollection(cavePackerFolder()->string() + "/xsokoban*").levels.at(28).setup->rows(),
           "\n");
  ScriptedWindow window;
  window.useArguments({window.folder().write("a.sok", fmt::format("{0}\n\n{0}\n", board))});
  const auto states = window.states(
      "key Left;key Down;key h;sleep 0.2;state;key z;key h;sleep 0.1;key n;key Left;key h;key "
      "F3;sleep 0.1;"
      "key p;key ctrl+g;key Escape;key r;key y;key z;key h;sleep 0.2;state");
  EXPECT_THAT(states[0]["message"], HasSubstr("Looking for a solution"));
  EXPECT_THAT(states[1]["message"], HasSubstr("Looking for a solution"));
  EXPECT_EQ(window.after("")["moves"], states[1]["moves"]);
}

TEST(Endurance, SearchesOfTheOtherPuzzlesMakeWayToo) {
  for (const char* pack : {"nudge:ice-floes.txt", "nudge:rail-lines.json"}) {
    SCOPED_TRACE(pack);
    InlineBackground jobs(InlineBackground::Jobs::Held);
    OpenWindow window({}, {}, {&jobs});
    window.workspace().current().open({.address = pack, .level = 15});
    const auto stepOfHint = [&] { return window.inPlay().coach().hinter().step(); };
    const auto finishJobs = [&] {
      for (window.app().drawFrame(); jobs.busy(); window.app().drawFrame()) jobs.runAll();
    };
    window.run("key Right;key Up;key Down;key Left");
    for (const char* interruption : {"key z", "key Escape", "key p;key n"}) {
      window.run("key h");
      ASSERT_EQ(stepOfHint(), Hinter::Step::Searching) << interruption;
      window.run(interruption);
      finishJobs();
      EXPECT_EQ(stepOfHint(), Hinter::Step::None) << interruption;
    }
    window.run("key r;key h");
    finishJobs();
    EXPECT_TRUE(window.inPlay().coach().hinter().isOnRung());
  }
}

TEST(Endurance, TheWindowSleepsWhileAJobRunsAndIsWokenByItsEnd) {
  InlineBackground jobs(InlineBackground::Jobs::Held);
  OpenWindow window({}, {}, {&jobs});
  window.run("key e;sleep 10");
  while (window.workspace().store().busy()) std::this_thread::yield();
  window.run("sleep 1");
  const auto solvability = [&] { return window.app().shell().screen()->report().solvable.value(); };
  const std::uint64_t frames = window.app().framesDrawn();
  window.run("sleep 1");
  EXPECT_EQ(window.app().framesDrawn(), frames);
  EXPECT_EQ(solvability(), "Looking…");

  jobs.runAll();
  window.run("sleep 1");
  EXPECT_EQ(window.app().framesDrawn(), frames + 1);
  EXPECT_THAT(solvability(), testing::StartsWith("Yes"));
}

TEST(Endurance, ALostDeviceIsDrawnAgain) {
  OpenWindow window;
  const std::string before = window.picture();
  const ui::Picture& icon = window.app().gui().canvas().art("icons/menu", 24);
  const std::vector<std::uint32_t> blank(24 * 24);
  SDL_UpdateTexture(icon.texture.get(), nullptr, blank.data(), 4 * 24);
  EXPECT_FALSE(window.picture() == before);
  SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
  SDL_PushEvent(&reset);
  window.run("wait");
  EXPECT_TRUE(window.picture() == before);
}

class SoundInTheWindow : public testing::Test {
 protected:
  // SDL's disk driver writes into the present folder.
  void SetUp() override { std::filesystem::current_path(window.folder().path()); }
  void TearDown() override {
    std::filesystem::current_path(usualFolder);
    setVariable("SDL_AUDIODRIVER", "");
  }

  // The loudest sample that SDL has written. It writes on a thread of its own, from when a device
  // is opened, so the window stays open until a sound is in the file, if there is a file.
  float peakAfter(std::string_view script) {
    std::filesystem::remove(file);
    setVariable("SDL_AUDIODRIVER", "disk");
    OpenWindow open({}, window.folder() / "data");
    open.run(std::string(script) + ";wait");
    if (!std::filesystem::exists(file)) return 0;
    while (peak() < 0.01F) std::this_thread::yield();
    return peak();
  }

  float peak() const {
    const std::string bytes = bytesOf(file);
    float peak = 0;
    for (std::size_t at = 0; at + sizeof(float) <= bytes.size(); at += sizeof(float)) {
      float sample = 0;
      std::memcpy(&sample, &bytes[at], sizeof sample);
      peak = std::max(peak, std::abs(sample));
    }
    return peak;
  }

  std::filesystem::path usualFolder = std::filesystem::current_path();
  ScriptedWindow window;
  std::string file = window.folder() / "sdlaudio.raw";
};

TEST_F(SoundInTheWindow, IsQuietAndStaysMutedOnceMuted) {
  EXPECT_THAT(peakAfter("key Right"), testing::AllOf(testing::Gt(0.01), testing::Lt(0.25)));
  EXPECT_EQ(peakAfter("key F8;key z"), 0);
  EXPECT_EQ(peakAfter("key Right"), 0);
}

TEST_F(SoundInTheWindow, IsLeftOutWithoutAWordIfThereIsNoDevice) {
  setVariable("SDL_AUDIODRIVER", "alsa");
  setVariable("AUDIODEV", "no such device");
  testing::internal::CaptureStderr();
  EXPECT_EQ(window.after("key Right")["moves"], 1);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  setVariable("AUDIODEV", "");
}

}  // namespace
}  // namespace nudge::test
