#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <thread>

#include "record/drafts.h"
#include "record/migrations/schema.h"
#include "record/progress_fixture.h"
#include "support/boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

TEST_F(ProgressTest, ResumesWithTheWholeHistory) {
  HistoryRecord left;
  {
    const auto first = launch();
    first->play("rR");
    first->inPlay().submit(intent::Command::Restart);
    first->play("dr");
    first->play("rr");
    first->inPlay().submit(intent::Command::StepBack);
    first->settings().set({.lightTheme = true, .speedPercent = 200});
    left = recordOf(first->inPlay().timeline());
  }
  BareWorkspace second(data);
  EXPECT_EQ(second.current().resume(), std::nullopt);
  EXPECT_EQ(played(second), "drr");
  EXPECT_EQ(recordOf(second.inPlay().timeline()), left);
  EXPECT_EQ(second.settings().get(), (Settings{.lightTheme = true, .speedPercent = 200}));
}

TEST_F(ProgressTest, FollowsTheBoardNotTheFile) {
  launch()->play("rR");
  EXPECT_EQ(played(*launch(
                folder.write("copy.sok", "Other\n  #######\n ##@-$-.#\n  #     #\n  ########"))),
            "rR");
  EXPECT_EQ(played(*launch(folder.write("one.xsb", "#######\n#@ $ .#\n#    ##\n#######\n"))), "");
}

TEST_F(ProgressTest, KeepsNamesAsText) {
  const std::string name = "'); DROP TABLE levels; --";
  {
    const auto workspace = launch();
    workspace->play("rRR");
    workspace->inPlay().edit([&](Timeline& timeline) { timeline.addBookmark(name); });
    workspace->inPlay().solutions().rename(bestOf(*workspace), name);
  }
  const auto later = launch();
  EXPECT_THAT(linesIn(*later), ElementsAre("rRR", name + ": rRR"));
  EXPECT_EQ(bestOf(*later).stored.name, name);
}

TEST_F(ProgressTest, WatchingAStoredSolutionIsNotSolvingButPlayingItIs) {
  launch()->current().loadMoves("rRR", LevelInPlay::Credit::SomeoneElse);
  const auto workspace = launch();
  for (const auto command : {intent::Command::Undo, intent::Command::Redo}) {
    workspace->inPlay().submit(command);
    workspace->nextFrame();
  }
  workspace->play("d");
  EXPECT_EQ(workspace->collections().nextUnsolved(*workspace->current().collection(), 0), 0);

  workspace->inPlay().submit(intent::Command::Restart);
  workspace->play("rRR");
  workspace->play("d");
  EXPECT_EQ(workspace->collections().nextUnsolved(*workspace->current().collection(), 0),
            std::nullopt);
  ASSERT_EQ(workspace->inPlay().solutions().all().size(), 1);
  EXPECT_EQ(bestOf(*workspace).moves, "rRR");
  EXPECT_TRUE(bestOf(*workspace).stored.hasStar());
}

TEST_F(ProgressTest, TheLastStepOfAWatchedSolutionIsNotSolving) {
  const auto workspace = launch(folder.write("solved.sok", bytesOf(level) + "\nSolution\nrRR\n"));
  workspace->current().loadMoves("rRR", LevelInPlay::Credit::SomeoneElse);
  workspace->inPlay().submit(intent::Command::StepBack);
  workspace->play("R");
  EXPECT_FALSE(workspace->inPlay().solutions().isSolved());
}

TEST_F(ProgressTest, ADeletedSolutionStaysDeletedUntilItIsPlayedAgain) {
  {
    const auto first = launch();
    first->play("rRR");
    first->inPlay().solutions().remove(KeptSolution(bestOf(*first)));
  }
  const auto workspace = launch();
  for (const auto command : {intent::Command::Undo, intent::Command::Redo}) {
    workspace->inPlay().submit(command);
    workspace->nextFrame();
  }
  workspace->play("d");
  EXPECT_FALSE(workspace->inPlay().solutions().isSolved());
  workspace->inPlay().submit(intent::Seek{0});
  workspace->play("rRR");
  EXPECT_TRUE(workspace->inPlay().solutions().isSolved());
}

TEST_F(ProgressTest, QuittingStopsATimedTaskAndConcludesIt) {
  bool concluded = false;
  Background threads;
  std::make_unique<Workspace>(data, threads)
      ->tasks()
      .start(
          "Waiting",
          [&concluded](const TaskMonitor& monitor) -> BackgroundTask::Conclusion {
            while (!monitor.budget.exhausted()) std::this_thread::yield();
            return [&concluded](BackgroundTasks&) {
              concluded = true;
              return "Done";
            };
          },
          std::chrono::hours(1));
  EXPECT_TRUE(concluded);
}

// A commit in SQLite's rollback mode changes whole pages, so those are what a save costs.
TEST_F(ProgressTest, OneMoreMoveOnALongHistoryWritesAFewPages) {
  constexpr std::size_t kPage = 4096;
  launch()->current().loadMoves("500000(rl)", LevelInPlay::Credit::Player);
  const auto workspace = launch();
  const auto pagesChangedBy = [&](const std::function<void()>& change) {
    workspace->finishSaving();
    const std::string before = bytesOf(database);
    change();
    workspace->finishSaving();
    const std::string after = bytesOf(database);
    std::size_t pages = 0;
    for (std::size_t at = 0; at < after.size(); at += kPage)
      pages += at >= before.size() || before.compare(at, kPage, after, at, kPage) != 0;
    return pages;
  };
  const auto few = testing::AllOf(testing::Gt(0), testing::Le(8));
  EXPECT_THAT(pagesChangedBy([&] { workspace->play("d"); }), few);
  EXPECT_THAT(pagesChangedBy([&] {
                workspace->inPlay().edit([](Timeline& timeline) { timeline.addBookmark("Here"); });
              }),
              few);
  workspace->inPlay().submit(intent::Seek{900'000});
  EXPECT_THAT(pagesChangedBy([&] { workspace->play("rR"); }), few);
  EXPECT_EQ(linesIn(*launch()), linesIn(*workspace));
}

TEST_F(ProgressTest, DeletingALineFreesItsMovesButNotThoseOfOthers) {
  const auto workspace = launch();
  for (const char* moves : {"r", "R", "d"}) {
    workspace->play(moves);
    workspace->current().save();
  }
  workspace->inPlay().submit(intent::Seek{1});
  workspace->play("d");
  workspace->current().save();
  workspace->inPlay().edit([](Timeline& timeline) { timeline.remove(LineNumber::First); });
  workspace->finishSaving();
  EXPECT_EQ(Sqlite(database).number("SELECT count(*) FROM stretches"), 2);
  EXPECT_THAT(linesIn(*launch()), ElementsAre("rd"));
}

TEST_F(ProgressTest, TwoWindowsKeepEachOthersWork) {
  launch()->play("du");
  {
    const auto first = launch();
    const auto second = launch();
    first->play("rRR");
    first->settings().set({.arrowPad = true});
    first->finishSaving();
    second->play("durRR");
    second->settings().set({.lightTheme = true});
  }
  const auto third = launch();
  EXPECT_EQ(played(*third), "dudurRR");
  EXPECT_THAT(linesIn(*third), UnorderedElementsAre("durRR", "dudurRR"));
  EXPECT_EQ(third->inPlay().solutions().all().size(), 2);
  EXPECT_EQ(third->settings().get(), (Settings{.lightTheme = true, .arrowPad = true}));
}

TEST_F(ProgressTest, LeavesANewerDatabaseUntouched) {
  launch()->play("r");
  Sqlite(database).run("PRAGMA user_version = 999");
  const std::string before = bytesOf(database);
  {
    const auto workspace = launch();
    workspace->play("d");
    workspace->finishSaving();
    EXPECT_THAT(workspace->store().failure().value_or(""), HasSubstr("newer Nudge"));
    EXPECT_EQ(played(*workspace), "d");
  }
  EXPECT_EQ(bytesOf(database), before);
}

TEST_F(ProgressTest, PlaysOnWithoutADataFolder) {
  data = level + "/impossible";
  const auto workspace = launch();
  workspace->play("rRR");
  EXPECT_TRUE(workspace->store().failure());
  EXPECT_EQ(bestOf(*workspace).replay.score, (Score{3, 2}));
}

TEST_F(ProgressTest, SavesWithinHalfASecondButNotAfterEveryMove) {
  const auto workspace = launch();
  const auto savedAfter = [&](Direction way, double seconds) {
    workspace->inPlay().submit(intent::Step{way});
    workspace->advance(seconds, 0);
    while (workspace->store().busy()) std::this_thread::yield();
    return played(*launch());
  };
  EXPECT_EQ(savedAfter(Direction::Down, 1), "d");
  EXPECT_EQ(savedAfter(Direction::Right, 1.05), "d");
  EXPECT_EQ(savedAfter(Direction::Right, 1.5), "drr");
}

// Each kill comes while later moves are still being played and written.
TEST_F(ProgressTest, AKillLosesNothingThatWasSaved) {
  std::string safe;
  for (int round = 0; round < 6; ++round) {
    WindowProcess window({level, "--data-dir", data});
    const std::string resumed = window.state()["solution"];
    ASSERT_THAT(resumed, testing::StartsWith(safe));
    const std::string steps = resumed.size() % 2 == 0 ? "key Down;key Up" : "key Up;key Down";
    window.send(fmt::format("{0};{0};wait", steps));
    safe = window.state()["solution"];
    for (int more = 0; more < 4 * round; ++more) window.send(steps);
    window.state();
  }
  EXPECT_THAT(played(*launch()), testing::StartsWith(safe));
  EXPECT_GT(safe.size(), 20);
  EXPECT_FALSE(std::filesystem::exists(database + ".damaged-1"));
}

TEST_F(ProgressTest, LeavesADraftToTheWindowThatIsEditingIt) {
  const auto first = launch();
  storeDraft(first->store(), {7, first->current().level()});
  first->finishSaving();
  WindowProcess editing({"--data-dir", data});
  editing.state();
  EXPECT_FALSE(latestDraft(first->store()));
  editing.kill();
  EXPECT_TRUE(latestDraft(first->store()));
}

TEST_F(ProgressTest, GivesAStarForAWinWithTheDefaultHelpOrLess) {
  const auto hasStarAfterWinWith = [&](Assistance assistance) {
    {
      const auto workspace = launch();
      workspace->inPlay().submit(intent::Command::Restart);
      workspace->play("rRR", assistance);
    }
    const auto later = launch();
    return summaryIn(*later).hasStar();
  };
  EXPECT_FALSE(hasStarAfterWinWith(Assistance::Everything));
  EXPECT_FALSE(hasStarAfterWinWith(Assistance::ClearTheWay));
  EXPECT_TRUE(hasStarAfterWinWith(Assistance::KnownMoves));
  EXPECT_TRUE(hasStarAfterWinWith(Assistance::ClearTheWay));
}

TEST_F(ProgressTest, AddsUpTheTimeOfTwoWindows) {
  using std::chrono::seconds;
  {
    const auto first = launch();
    const auto second = launch();
    first->inPlay().viewAndTime() = {Orientation::turnedLeft(), seconds(20)};
    second->inPlay().viewAndTime().time = seconds(3);
  }
  EXPECT_EQ(launch()->inPlay().viewAndTime(),
            (ViewAndTime{Orientation::turnedLeft(), seconds(23)}));
}

}  // namespace
}  // namespace nudge::test
