#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "library/exchange.h"
#include "library/store/drafts.h"
#include "library/store/schema.h"
#include "support/boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

class ProgressTest : public testing::Test {
 protected:
  std::unique_ptr<Workspace> launch(const std::string& file = "") const {
    auto workspace = std::make_unique<Workspace>(data);
    workspace->open({file.empty() ? level : file});
    return workspace;
  }

  static void play(Workspace& workspace, std::string_view moves) {
    Timeline& timeline = workspace.session()->takeOverTimeline();
    timeline.play(timeline.game().notation().read(moves).moves, Help::None);
    workspace.keepProgress();
  }

  static void finishSaving(Workspace& workspace) {
    for (; workspace.saving(); std::this_thread::sleep_for(std::chrono::milliseconds(5)))
      workspace.keepProgress();
  }

  static Score bestOf(Workspace& workspace) {
    return workspace.progress().best(workspace.levelKey(), Preference::FewestMoves).value().score;
  }

  static std::string played(const Workspace& workspace) {
    return workspace.session()->timeline().movesSoFar();
  }

  ScratchFolder folder;
  std::string data = folder / "data";
  std::string database = folder / "data/progress.db";
  std::string level = folder.write("one.xsb", "#######\n#@ $ .#\n#     #\n#######\n");
};

TEST_F(ProgressTest, ResumesWithTheWholeHistory) {
  HistoryRecord left;
  {
    const auto first = launch();
    play(*first, "rR");
    first->session()->submit(intent::Command::Restart);
    play(*first, "dr");
    play(*first, "rr");
    first->session()->submit(intent::Command::StepBack);
    first->setSettings({.lightTheme = true, .speedPercent = 200});
    left = recordOf(first->session()->timeline());
  }
  Workspace second(data);
  EXPECT_EQ(second.resume(), std::nullopt);
  EXPECT_EQ(played(second), "drr");
  EXPECT_EQ(recordOf(second.session()->timeline()), left);
  EXPECT_EQ(second.settings(), (Settings{.lightTheme = true, .speedPercent = 200}));
}

TEST_F(ProgressTest, FollowsTheBoardNotTheFile) {
  play(*launch(), "rR");
  EXPECT_EQ(played(*launch(
                folder.write("copy.sok", "Other\n  #######\n ##@-$-.#\n  #     #\n  ########"))),
            "rR");
  EXPECT_EQ(played(*launch(folder.write("one.xsb", "#######\n#@ $ .#\n#    ##\n#######\n"))), "");
}

TEST_F(ProgressTest, KeepsTheBestByEachCount) {
  {
    Store store(data);
    Progress progress(store);
    EXPECT_TRUE(progress.offerSolution("k", {{10, 5}, "a"}));
    EXPECT_TRUE(progress.offerSolution("k", {{12, 3}, "b"}));
    EXPECT_FALSE(progress.offerSolution("k", {{12, 5}, "c"}));
    progress.setSnapshot("k", "'); DROP TABLE levels; --", "rr");
  }
  Store store(data);
  Progress progress(store);
  EXPECT_EQ(progress.best("k", Preference::FewestMoves)->moves, "a");
  EXPECT_EQ(progress.best("k", Preference::FewestPushes)->moves, "b");
  EXPECT_EQ(progress.snapshots("k"), (Snapshots{{"'); DROP TABLE levels; --", "rr"}}));
}

TEST_F(ProgressTest, KeepsTheHelpOfTheBestSolutionAndTheLeastOfAnyWin) {
  {
    Store store(data);
    Progress progress(store);
    progress.offerSolution("k", {{10, 5}, "a", Help::Hints});
    EXPECT_FALSE(progress.allBestScores()["k"].hasStar());
    progress.offerSolution("k", {{30, 9}, "b", Help::Walk});
  }
  Store store(data);
  Progress progress(store);
  EXPECT_EQ(progress.best("k", Preference::FewestMoves)->help, Help::Hints);
  EXPECT_EQ(progress.allBestScores()["k"].leastHelp, Help::Walk);
}

TEST_F(ProgressTest, WatchingAStoredSolutionIsNotSolving) {
  const auto workspace = launch();
  workspace->loadMoves("rRR", Workspace::Credit::SomeoneElse);
  workspace->keepProgress();
  EXPECT_EQ(nextUnsolved(*workspace->collection(), 0, workspace->progress()), 0);
  workspace->loadMoves("durRR", Workspace::Credit::Player);
  EXPECT_EQ(
      withOwnGames(*workspace->collection(), workspace->progress()).levels[0].games.at(0).moves,
      "durRR");
  EXPECT_EQ(nextUnsolved(*workspace->collection(), 0, workspace->progress()), std::nullopt);
}

TEST_F(ProgressTest, TwoWindowsKeepEachOthersWork) {
  {
    const auto first = launch();
    const auto second = launch();
    play(*first, "rRR");
    first->setSettings({.arrowPad = true});
    finishSaving(*first);
    play(*second, "durRR");
    second->setSettings({.lightTheme = true});
  }
  const auto third = launch();
  EXPECT_EQ(played(*third), "durRR");
  EXPECT_EQ(bestOf(*third), (Score{3, 2}));
  EXPECT_THAT(third->progress().snapshots(third->levelKey()),
              testing::ElementsAre(testing::Pair(HasSubstr("Other window"), "rRR")));
  EXPECT_EQ(third->settings(), (Settings{.lightTheme = true, .arrowPad = true}));
}

TEST_F(ProgressTest, SetsADamagedDatabaseAside) {
  play(*launch(), "r");
  std::string damaged = bytesOf(database);
  damaged.replace(4096, 8192, 8192, 'x');
  for (const std::string& bytes : {damaged, std::string("this is no database at all")}) {
    folder.write("data/progress.db", bytes);
    const auto workspace = launch();
    EXPECT_THAT(workspace->store().takeNews().value_or(""), HasSubstr("damaged"));
    play(*workspace, "d");
  }
  EXPECT_EQ(bytesOf(database + ".damaged-1"), damaged);
  EXPECT_EQ(bytesOf(database + ".damaged-2"), "this is no database at all");
  EXPECT_EQ(played(*launch()), "d");
}

TEST_F(ProgressTest, LeavesANewerDatabaseUntouched) {
  play(*launch(), "r");
  Sqlite(database).run("PRAGMA user_version = 999");
  const std::string before = bytesOf(database);
  {
    const auto workspace = launch();
    play(*workspace, "d");
    finishSaving(*workspace);
    EXPECT_THAT(workspace->store().failure().value_or(""), HasSubstr("newer Nudge"));
    EXPECT_EQ(played(*workspace), "d");
  }
  EXPECT_EQ(bytesOf(database), before);
}

TEST_F(ProgressTest, WarnsWhileTheDiskIsFullAndCatchesUp) {
  auto workspace = launch();
  finishSaving(*workspace);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{0, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  play(*workspace, "rR");
  finishSaving(*workspace);
  const auto failure = workspace->store().failure();
  workspace->goToLevel(0);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(failure.value_or(""), HasSubstr("not being saved"));
  EXPECT_EQ(played(*workspace), "rR");
  workspace.reset();
  EXPECT_EQ(played(*launch()), "rR");
}

TEST_F(ProgressTest, PlaysOnWithoutADataFolder) {
  data = level + "/impossible";
  const auto workspace = launch();
  play(*workspace, "rRR");
  EXPECT_TRUE(workspace->store().failure());
  EXPECT_EQ(bestOf(*workspace), (Score{3, 2}));
}

TEST_F(ProgressTest, SavesWithinHalfASecondButNotAfterEveryMove) {
  const auto workspace = launch();
  const auto savedAfter = [&](std::string_view moves, int milliseconds) {
    Timeline& timeline = workspace->session()->takeOverTimeline();
    timeline.play(timeline.game().notation().read(moves).moves, Help::None);
    workspace->keepProgress(
        std::chrono::steady_clock::time_point(std::chrono::milliseconds(milliseconds)));
    while (workspace->store().writing()) std::this_thread::yield();
    return played(*launch());
  };
  EXPECT_EQ(savedAfter("d", 1000), "d");
  EXPECT_EQ(savedAfter("r", 1050), "d");
  EXPECT_EQ(savedAfter("r", 1500), "drr");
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

class LockedProgressTest : public ProgressTest {
 protected:
  void SetUp() override {
    play(*launch(), "rR");
    lock.emplace(database).run("BEGIN EXCLUSIVE");
  }

  void unlock(Workspace& workspace) {
    lock.reset();
    while (workspace.store().locked()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }

  std::optional<Sqlite> lock;
};

TEST_F(LockedProgressTest, RestoresTheHistoryOnceItCanBeRead) {
  const auto workspace = launch();
  EXPECT_TRUE(workspace->store().locked());
  EXPECT_EQ(played(*workspace), "");
  unlock(*workspace);
  workspace->keepProgress();
  EXPECT_EQ(played(*workspace), "rR");
}

TEST_F(LockedProgressTest, KeepsTheHistoryBesideWhatWasPlayedMeanwhile) {
  {
    const auto workspace = launch();
    play(*workspace, "d");
    unlock(*workspace);
    finishSaving(*workspace);
    play(*workspace, "r");
  }
  const auto later = launch();
  EXPECT_EQ(played(*later), "dr");
  EXPECT_EQ(recordOf(later->session()->timeline()).attempts.at(1).moves, "rR");
  EXPECT_EQ(later->progress().snapshots(later->levelKey()), Snapshots{});
}

TEST_F(LockedProgressTest, TheWindowWaitsForItAtLaunch) {
  WindowProcess window({"--data-dir", data});
  // However long this turns out to be, the window ends up where the player left off.
  std::this_thread::sleep_for(std::chrono::milliseconds(600));
  lock.reset();
  EXPECT_EQ(window.state()["solution"], "rR");
}

TEST_F(ProgressTest, LeavesADraftToTheWindowThatIsEditingIt) {
  const auto first = launch();
  storeDraft(first->store(), {7, first->level()});
  finishSaving(*first);
  WindowProcess editing({"--data-dir", data});
  editing.state();
  EXPECT_FALSE(latestDraft(first->store()));
  editing.kill();
  EXPECT_TRUE(latestDraft(first->store()));
}

TEST_F(ProgressTest, OpensTheSampleOfVersion1) {
  std::filesystem::create_directories(data);
  Sqlite(database).runScript(bytesOf(inSourceTree("tests/samples/progress-1.sql")));
  const auto workspace = launch();
  EXPECT_EQ(played(*workspace), "dr");
  EXPECT_EQ(workspace->session()->timeline().history().attempts().size(), 2);
  EXPECT_EQ(bestOf(*workspace), (Score{3, 2}));
  EXPECT_EQ(workspace->progress().snapshots(workspace->levelKey()), (Snapshots{{"Halfway", "dr"}}));
  EXPECT_TRUE(workspace->settings().lightTheme);
  EXPECT_EQ(latestDraft(workspace->store())->level.title, "Unfinished");
  EXPECT_EQ(workspace->places().all().back().address, "/levels/one.xsb");
}

TEST_F(ProgressTest, OpensTheSampleOfVersion2) {
  std::filesystem::create_directories(data);
  Sqlite(database).runScript(bytesOf(inSourceTree("tests/samples/progress-2.sql")));
  const auto workspace = launch();
  EXPECT_EQ(workspace->session()->timeline().history().helpUsed(), Help::Hints);
  EXPECT_EQ(workspace->progress().allBestScores()[workspace->levelKey()].leastHelp, Help::Walk);
  EXPECT_THAT(workspace->settings().help,
              testing::AllOf(testing::SizeIs(3),
                             testing::Each(testing::Pair(testing::_, Help::Everything))));
}

TEST_F(ProgressTest, KeepsAStarThatWasEarnedWithMoreThanTheDefaultHelp) {
  std::filesystem::create_directories(data);
  Sqlite(database).runScript(bytesOf(inSourceTree("tests/samples/progress-2.sql")) +
                             "UPDATE levels SET least_help = 3; UPDATE solutions SET help = 3;");
  const auto workspace = launch();
  const BestScores best = workspace->progress().allBestScores()[workspace->levelKey()];
  EXPECT_EQ(best.leastHelp, Help::ClearTheWay);
  EXPECT_TRUE(best.hasStar());
}

TEST_F(ProgressTest, GivesAStarForAWinWithTheDefaultHelpOrLess) {
  const auto hasStarAfterWinWith = [&](Help help) {
    {
      const auto workspace = launch();
      Timeline& timeline = workspace->session()->takeOverTimeline();
      timeline.restart();
      timeline.play(timeline.game().notation().read("rRR").moves, help);
    }
    const auto later = launch();
    return later->progress().allBestScores().at(later->levelKey()).hasStar();
  };
  EXPECT_FALSE(hasStarAfterWinWith(Help::Everything));
  EXPECT_FALSE(hasStarAfterWinWith(Help::ClearTheWay));
  EXPECT_TRUE(hasStarAfterWinWith(Help::KnownMoves));
  EXPECT_TRUE(hasStarAfterWinWith(Help::ClearTheWay));
}

// Both levels in the sample have a known move that is no longer in any line of their history.
TEST_F(ProgressTest, OpensTheSampleOfVersion3) {
  std::filesystem::create_directories(data);
  Sqlite(database).runScript(bytesOf(inSourceTree("tests/samples/progress-3.sql")));
  const auto crates = launch();
  const Timeline& timeline = crates->session()->timeline();
  const Grid& grid = timeline.game().grid();
  EXPECT_NE(timeline.knownMoves()->find({grid.cellAt({3, 1}), grid.cellAt({4, 1})}), nullptr);
  EXPECT_EQ(crates->chosenHelp(), Help::OnePiece);
  EXPECT_TRUE(crates->progress().allBestScores()[crates->levelKey()].hasStar());

  const auto ice = launch(inSourceTree("tests/samples/levels-1.ice.txt"));
  EXPECT_EQ(ice->chosenHelp(), kDefaultHelp);
  const KnownMoves stored = *ice->session()->timeline().knownMoves();
  Timeline fresh(ice->level().setup->start(PlayMode::Forward));
  fresh.play(fresh.game().notation().read(ice->level().games.at(0).moves).moves, Help::None);
  ASSERT_THAT(fresh.knownMoves()->all(), testing::Not(testing::IsEmpty()));
  for (const auto& [slide, number] : fresh.knownMoves()->all())
    EXPECT_NE(stored.find(slide), nullptr);
}

TEST_F(ProgressTest, OpensTheSampleOfVersion4) {
  std::filesystem::create_directories(data);
  Sqlite(database).runScript(bytesOf(inSourceTree("tests/samples/progress-4.sql")));
  const auto workspace = launch();
  EXPECT_EQ(played(*workspace), "dr");
  EXPECT_EQ(workspace->places().find("/levels/one.xsb").readAs.encoding, "CP1251");
  EXPECT_EQ(latestDraft(workspace->store())->origin.readAs.encoding, "CP1251");
}

TEST(StoredFormats, OpenTheSamplesOfOtherPuzzles) {
  for (const char* name : {"levels-1.ice.txt", "levels-1.rails.json"}) {
    const Collection collection = loadCollection(inSourceTree("tests/samples") / name);
    EXPECT_EQ(collection.title, "Sample");
    ASSERT_EQ(collection.levels.size(), 2);
    EXPECT_EQ(collection.levels[0].notes, "A note");
    for (const LevelRecord& level : collection.levels)
      EXPECT_TRUE(replay(*level.setup, level.games.at(0).moves).solved);
  }
}

TEST(StoredFormats, OpenTheSamplesOfVersion1) {
  for (const char* name : {"levels-1.sok", "levels-1.json"}) {
    const Collection collection = loadCollection(inSourceTree("tests/samples") / name);
    EXPECT_EQ(collection.title, "Sample");
    ASSERT_EQ(collection.levels.size(), 2);
    EXPECT_EQ(collection.levels[0].notes, "A note");
    EXPECT_EQ(collection.levels[0].setup->identity(), "crates square\n.$@$.\n$1$0.1.0");
    EXPECT_EQ(collection.levels[1].setup->identity(), "crates hex\n@#$#.\n");
    for (const LevelRecord& level : collection.levels)
      EXPECT_TRUE(replay(*level.setup, level.games.at(0).moves).solved);
  }
}

}  // namespace
}  // namespace nudge::test
