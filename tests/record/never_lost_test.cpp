#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/text.h"
#include "support/boards.h"
#include "support/program.h"
#include "support/stand_ins.h"
#include "workspace/workspace.h"

namespace nudge::test {
namespace {

constexpr std::string_view kLevel = "##########\n#        #\n#@$ .    #\n#        #\n##########\n";

// What has to be there whatever happens later: every way to a move that was no walk, and every win.
struct Made {
  std::set<Moves> ways;
  std::set<std::string> wins;

  void note(LevelInPlay& level) {
    const Timeline& timeline = level.timeline();
    const MoveSpan played = timeline.history().played();
    if (!played.empty() && !timeline.game().isWalk(played.back()))
      ways.emplace(played.begin(), played.end());
    if (const auto& win = level.win()) wins.insert(win->solution.value().moves);
  }

  void expectAllIn(LevelInPlay& level) const {
    const std::vector<Line>& lines = level.timeline().history().lines();
    for (const Moves& way : ways) {
      ASSERT_TRUE(std::ranges::any_of(lines, [&](const Line& line) {
        return sharedLength(line.moves, way) == way.size();
      })) << level.timeline().start().notation().write(way);
    }
    for (const std::string& win : wins)
      ASSERT_THAT(level.solutions().all(),
                  testing::Contains(testing::Field(&KeptSolution::moves, win)));
  }
};

void actAtRandom(Random& random, Timeline& timeline) {
  const History& history = timeline.history();
  const int roll = below(random, 100);
  if (roll < 60) {
    const std::string_view moves =
        std::array{"r", "r", "r", "l", "ud", "du", "rr", "lr"}[random() % 8];
    timeline.play(timeline.game().notation().read(moves).moves,
                  roll % 2 == 0 ? Assistance::None : Assistance::OnePiece);
  } else if (roll < 75) {
    timeline.undo();
  } else if (roll < 80) {
    timeline.redo();
  } else if (roll < 86) {
    timeline.jumpTo(random() % (history.line().moves.size() + 1));
  } else if (roll < 92) {
    timeline.restart();
  } else if (roll < 94) {
    timeline.addBookmark("Mark");
  } else {
    timeline.goTo(history.lines()[random() % history.lines().size()].end());
  }
}

// A copy of the folder between two writes is what a kill at that moment would leave.
TEST(NothingIsLost, ThroughRandomPlayInTwoWindowsAndRelaunches) {
  Random random(17);
  const ScratchFolder folder;
  const std::string level = folder.write("level.xsb", kLevel);
  std::array<std::unique_ptr<BareWorkspace>, 2> windows;
  const auto launch = [&](const std::string& data) {
    auto workspace = std::make_unique<BareWorkspace>(folder / data);
    workspace->current().open({level});
    return workspace;
  };
  Made made;
  for (int round = 0; round < 60; ++round) {
    std::unique_ptr<BareWorkspace>& window = windows[random() % 2];
    if (!window || below(random, 3) == 0) {
      window.reset();
      window = launch("data");
    }
    for (int act = 0; act < 45; ++act) {
      window->inPlay().edit([&](Timeline& timeline) { actAtRandom(random, timeline); });
      made.note(window->inPlay());
      if (below(random, 4) == 0) window->current().save();
    }
    window->current().save();
    window->store().requireSaved();
    folder.write("copy/progress.db", bytesOf(folder / "data/progress.db"));
    ASSERT_NO_FATAL_FAILURE(made.expectAllIn(launch("copy")->inPlay())) << "round " << round;
  }
  EXPECT_GT(made.ways.size(), 80);
  EXPECT_GT(made.wins.size(), 10);
}

// Each kill comes while later moves are still being played and written.
TEST(NothingIsLost, ThroughRandomKeysAndKills) {
  constexpr std::array kKeys{"Right",       "Right",       "Right", "Right",  "Left",
                             "Up;key Down", "Down;key Up", "z",     "z",      "y",
                             "r",           "x",           "b",     "shift+z"};
  Random random(18);
  const ScratchFolder folder;
  const std::string level = folder.write("level.xsb", kLevel);
  std::set<std::string> ways;
  std::set<std::string> wins;
  for (int round = 0; round < 8; ++round) {
    WindowProcess window({level, "--data-dir", folder / "data"});
    const auto pressAKey = [&] {
      window.send(std::string("key ") + kKeys[random() % kKeys.size()]);
    };
    for (int act = 0; act < 45; ++act) {
      pressAKey();
      const Json state = window.state();
      const std::string moves = state["solution"];
      if (moves.empty() || !isUpper(moves.back())) continue;
      ways.insert(moves);
      if (state["solved"]) wins.insert(moves);
    }
    window.send("wait");
    window.state();
    for (int more = 0; more < 3 * round; ++more) pressAKey();
    window.state();
    window.kill();

    const Json kept =
        runNudge({"progress", level, "--data-dir", folder / "data", "--json"}).lines().at(0);
    for (const std::string& way : ways)
      ASSERT_THAT(kept["lines"].get<std::vector<std::string>>(),
                  testing::Contains(testing::StartsWith(way)));
    for (const std::string& win : wins)
      ASSERT_TRUE(std::ranges::any_of(kept["solutions"], [&](const Json& solution) {
        return solution["solution"] == win;
      })) << win;
  }
  EXPECT_GT(ways.size(), 8);
  EXPECT_GT(wins.size(), 1);
}

}  // namespace
}  // namespace nudge::test
