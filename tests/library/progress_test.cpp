#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <thread>

#include "library/exchange.h"
#include "library/store/drafts.h"
#include "library/store/schema.h"
#include "support/boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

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

  static const KeptSolution& bestOf(Workspace& workspace) {
    return *workspace.inPlay()->solutions().best(Metric::MoveCount, KeptSolutions::Whose::Own);
  }

  static Standing standingIn(Workspace& workspace) {
    return workspace.progress().standingsReader()()[fingerprintOf(workspace.inPlay()->key())];
  }

  // Each as its name, if it has one, and its moves.
  static std::vector<std::string> linesIn(const Workspace& workspace) {
    const Timeline& timeline = workspace.session()->timeline();
    std::vector<std::string> lines;
    for (const Line& line : timeline.history().lines())
      lines.push_back(line.label.name + (line.label.name.empty() ? "" : ": ") +
                      timeline.start().notation().write(line.moves));
    return lines;
  }

  void openSample(int version, const std::string& changes = "") const {
    std::filesystem::create_directories(data);
    Sqlite(database).runScript(
        bytesOf(inSourceTree(fmt::format("tests/samples/progress-{}.sql", version))) + changes);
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

TEST_F(ProgressTest, KeepsNamesAsText) {
  const std::string name = "'); DROP TABLE levels; --";
  {
    const auto workspace = launch();
    play(*workspace, "rRR");
    workspace->session()->takeOverTimeline().addBookmark(name);
    workspace->inPlay()->solutions().rename(bestOf(*workspace), name);
  }
  const auto later = launch();
  EXPECT_THAT(linesIn(*later), ElementsAre("rRR", name + ": rRR"));
  EXPECT_EQ(bestOf(*later).stored.name, name);
}

TEST_F(ProgressTest, WatchingAStoredSolutionIsNotSolvingButPlayingItIs) {
  launch()->loadMoves("rRR", Workspace::Credit::SomeoneElse);
  const auto workspace = launch();
  for (const auto command : {intent::Command::Undo, intent::Command::Redo}) {
    workspace->session()->submit(command);
    workspace->keepProgress();
  }
  play(*workspace, "d");
  EXPECT_EQ(nextUnsolved(*workspace->collection(), 0, workspace->progress()), 0);

  workspace->session()->submit(intent::Command::Restart);
  play(*workspace, "rRR");
  play(*workspace, "d");
  EXPECT_EQ(nextUnsolved(*workspace->collection(), 0, workspace->progress()), std::nullopt);
  ASSERT_EQ(workspace->inPlay()->solutions().all().size(), 1);
  EXPECT_EQ(bestOf(*workspace).moves, "rRR");
  EXPECT_TRUE(bestOf(*workspace).stored.hasStar());
}

TEST_F(ProgressTest, TheLastStepOfAWatchedSolutionIsNotSolving) {
  const auto workspace = launch(folder.write("solved.sok", bytesOf(level) + "\nSolution\nrRR\n"));
  workspace->loadMoves("rRR", Workspace::Credit::SomeoneElse);
  workspace->session()->submit(intent::Command::StepBack);
  play(*workspace, "R");
  EXPECT_FALSE(workspace->inPlay()->solutions().isSolved());
}

TEST_F(ProgressTest, ADeletedSolutionStaysDeletedUntilItIsPlayedAgain) {
  {
    const auto first = launch();
    play(*first, "rRR");
    first->inPlay()->solutions().remove(KeptSolution(bestOf(*first)));
  }
  const auto workspace = launch();
  for (const auto command : {intent::Command::Undo, intent::Command::Redo}) {
    workspace->session()->submit(command);
    workspace->keepProgress();
  }
  play(*workspace, "d");
  EXPECT_FALSE(workspace->inPlay()->solutions().isSolved());
  workspace->session()->submit(intent::Seek{0});
  play(*workspace, "rRR");
  EXPECT_TRUE(workspace->inPlay()->solutions().isSolved());
}

TEST_F(ProgressTest, QuittingStopsATimedErrandAndConcludesIt) {
  bool concluded = false;
  launch()->startErrand(
      "Waiting",
      [&concluded](const Headway& headway) -> Errand::Conclusion {
        while (!headway.budget.exhausted()) std::this_thread::yield();
        return [&concluded](Workspace&) {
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
  launch()->loadMoves("500000(rl)", Workspace::Credit::Player);
  const auto workspace = launch();
  const auto pagesChangedBy = [&](const std::function<void()>& change) {
    finishSaving(*workspace);
    const std::string before = bytesOf(database);
    change();
    finishSaving(*workspace);
    const std::string after = bytesOf(database);
    std::size_t pages = 0;
    for (std::size_t at = 0; at < after.size(); at += kPage)
      pages += at >= before.size() || before.compare(at, kPage, after, at, kPage) != 0;
    return pages;
  };
  const auto few = testing::AllOf(testing::Gt(0), testing::Le(8));
  Timeline& timeline = workspace->session()->takeOverTimeline();
  EXPECT_THAT(pagesChangedBy([&] { play(*workspace, "d"); }), few);
  EXPECT_THAT(pagesChangedBy([&] { timeline.addBookmark("Here"); }), few);
  timeline.jumpTo(900'000);
  EXPECT_THAT(pagesChangedBy([&] { play(*workspace, "rR"); }), few);
  EXPECT_EQ(linesIn(*launch()), linesIn(*workspace));
}

TEST_F(ProgressTest, DeletingALineFreesItsMovesButNotThoseOfOthers) {
  const auto workspace = launch();
  for (const char* moves : {"r", "R", "d"}) {
    play(*workspace, moves);
    workspace->save();
  }
  Timeline& timeline = workspace->session()->takeOverTimeline();
  timeline.jumpTo(1);
  play(*workspace, "d");
  workspace->save();
  timeline.remove(LineNumber::First);
  finishSaving(*workspace);
  EXPECT_EQ(Sqlite(database).number("SELECT count(*) FROM stretches"), 2);
  EXPECT_THAT(linesIn(*launch()), ElementsAre("rd"));
}

TEST_F(ProgressTest, TwoWindowsKeepEachOthersWork) {
  play(*launch(), "du");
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
  EXPECT_EQ(played(*third), "dudurRR");
  EXPECT_THAT(linesIn(*third), UnorderedElementsAre("durRR", "dudurRR"));
  EXPECT_EQ(third->inPlay()->solutions().all().size(), 2);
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

TEST_F(ProgressTest, PlaysOnWithoutADataFolder) {
  data = level + "/impossible";
  const auto workspace = launch();
  play(*workspace, "rRR");
  EXPECT_TRUE(workspace->store().failure());
  EXPECT_EQ(bestOf(*workspace).replay.score, (Score{3, 2}));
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
  EXPECT_THAT(linesIn(*later), UnorderedElementsAre("rR", "dr"));
}

TEST_F(LockedProgressTest, AWinMeanwhileDoesNotReplaceTheSameOneThatIsStored) {
  lock.reset();
  {
    const auto earlier = launch();
    play(*earlier, "R");
    earlier->inPlay()->solutions().rename(bestOf(*earlier), "My first");
  }
  lock.emplace(database).run("BEGIN EXCLUSIVE");
  {
    const auto workspace = launch();
    Timeline& timeline = workspace->session()->takeOverTimeline();
    timeline.play(timeline.game().notation().read("rRR").moves, Help::Everything);
    workspace->keepProgress();
    unlock(*workspace);
  }
  const auto later = launch();
  EXPECT_EQ(bestOf(*later).stored.name, "My first");
  EXPECT_TRUE(bestOf(*later).stored.hasStar());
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
  openSample(1);
  const auto workspace = launch();
  EXPECT_EQ(played(*workspace), "dr");
  EXPECT_THAT(linesIn(*workspace), ElementsAre("rRR", "drrrr", "Halfway: dr"));
  EXPECT_EQ(bestOf(*workspace).replay.score, (Score{3, 2}));
  EXPECT_TRUE(workspace->settings().lightTheme);
  EXPECT_EQ(latestDraft(workspace->store())->level.title, "Unfinished");
  EXPECT_EQ(workspace->places().all().back().address, "/levels/one.xsb");
}

TEST_F(ProgressTest, OpensTheSampleOfVersion2) {
  openSample(2);
  const auto workspace = launch();
  EXPECT_EQ(workspace->session()->timeline().history().helpUsed(), Help::Hints);
  EXPECT_TRUE(standingIn(*workspace).hasStar());
  EXPECT_THAT(workspace->settings().help,
              testing::AllOf(testing::SizeIs(3),
                             testing::Each(testing::Pair(testing::_, Help::Everything))));
}

TEST_F(ProgressTest, KeepsAStarThatWasEarnedWithMoreThanTheDefaultHelp) {
  openSample(
      2, "UPDATE levels SET least_help = 3; UPDATE solutions SET help = 3; DELETE FROM histories;");
  const auto workspace = launch();
  EXPECT_EQ(bestOf(*workspace).stored.help, Help::ClearTheWay);
  EXPECT_TRUE(standingIn(*workspace).hasStar());
}

TEST_F(ProgressTest, TurnsEverythingThatRelease01KeptIntoLinesAndSolutions) {
  openSample(2, R"(
    DELETE FROM histories; DELETE FROM solutions; DELETE FROM snapshots;
    INSERT INTO histories VALUES (1, 0, 'durRR' || char(9) || '2 3 ' || char(9) || '12' || char(10) ||
      'dr' || char(9) || '1 1 ' || char(9) || '00h' || char(10), 1, 1, 7, 7);
    INSERT INTO histories VALUES (1, 1, '[rrr]L' || char(9) || '1 1 ' || char(9) || '12' || char(10), 0, 2, 7, 7);
    INSERT INTO solutions VALUES (1, 'moves', 5, 2, 'durRR', 2), (1, 'pushes', 7, 2, 'dudurRR', 6);
    INSERT INTO snapshots VALUES (1, 'Shortened to 3/2', 'rRR'), (1, 'Shortened to nothing', 'dd'),
      (1, 'Backward', '[rrr]'), (1, 'Start', 'r');)");
  for (int launches = 0; launches < 2; ++launches) {
    const auto workspace = launch();
    Timeline& timeline = workspace->session()->takeOverTimeline();
    EXPECT_THAT(linesIn(*workspace),
                ElementsAre("durRR", "dr", "Shortened to nothing: d", "Start: r"));
    EXPECT_EQ(played(*workspace), "d");
    EXPECT_EQ(timeline.history().helpUsed(), Help::Hints);
    std::vector<std::tuple<std::string, Origin, Help>> solutions;
    for (const KeptSolution& kept : workspace->inPlay()->solutions().all())
      solutions.emplace_back(kept.moves, kept.stored.origin, kept.stored.help);
    EXPECT_THAT(solutions, ElementsAre(std::tuple("durRR", Origin::Played, Help::OnePiece),
                                       std::tuple("dudurRR", Origin::Played, Help::Hints),
                                       std::tuple("rRR", Origin::Optimiser, Help::Unknown)));
    EXPECT_EQ(standingIn(*workspace).byMachine, (Score{3, 2}));
    for (int undos = 0; undos < 3; ++undos) timeline.undo();
    EXPECT_EQ(played(*workspace), "du");
    for (int redos = 0; redos < 3; ++redos) timeline.redo();
    workspace->goToLevel(0, PlayMode::Reverse);
    EXPECT_THAT(linesIn(*workspace), ElementsAre("[rrr]L", "Backward: [rrr]"));
  }
}

TEST_F(ProgressTest, GivesBackAWinThatRelease01ReplacedWithTheOptimisers) {
  openSample(2, R"(
    DELETE FROM histories; DELETE FROM solutions; DELETE FROM snapshots;
    INSERT INTO histories VALUES (1, 0, 'durRR' || char(9) || '5 ' || char(9) || '3' || char(10) ||
      'rRR' || char(9) || '3 ' || char(9) || '5' || char(10), 1, 3, 7, 7);
    INSERT INTO solutions VALUES (1, 'moves', 3, 2, 'rRR', 5), (1, 'pushes', 3, 2, 'rRR', 5);
    INSERT INTO snapshots VALUES (1, 'Shortened to 3/2', 'rRR');)");
  const std::string before = bytesOf(database);
  const auto workspace = launch();
  EXPECT_EQ(bestOf(*workspace).moves, "durRR");
  EXPECT_TRUE(bestOf(*workspace).stored.hasStar());
  EXPECT_EQ(workspace->inPlay()->par(Metric::MoveCount).value().score(), (Score{3, 2}));
  EXPECT_EQ(bytesOf(database + ".version-2"), before);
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
    return standingIn(*later).hasStar();
  };
  EXPECT_FALSE(hasStarAfterWinWith(Help::Everything));
  EXPECT_FALSE(hasStarAfterWinWith(Help::ClearTheWay));
  EXPECT_TRUE(hasStarAfterWinWith(Help::KnownMoves));
  EXPECT_TRUE(hasStarAfterWinWith(Help::ClearTheWay));
}

// Both levels in the sample have a known move that is no longer in any line of their history.
TEST_F(ProgressTest, OpensTheSampleOfVersion3) {
  openSample(3);
  const auto crates = launch();
  const Timeline& timeline = crates->session()->timeline();
  const Grid& grid = timeline.game().grid();
  EXPECT_NE(timeline.knownMoves()->find({grid.cellAt({3, 1}), grid.cellAt({4, 1})}), nullptr);
  EXPECT_EQ(crates->chosenHelp(), Help::OnePiece);
  EXPECT_TRUE(standingIn(*crates).hasStar());

  const auto ice = launch(inSourceTree("tests/samples/levels-1.ice.txt").string());
  EXPECT_EQ(ice->chosenHelp(), kDefaultHelp);
  const KnownMoves stored = *ice->session()->timeline().knownMoves();
  Timeline fresh(ice->level().setup->start(PlayMode::Forward));
  fresh.play(fresh.game().notation().read(ice->level().games.at(0).moves).moves, Help::None);
  ASSERT_THAT(fresh.knownMoves()->all(), testing::Not(testing::IsEmpty()));
  for (const auto& [slide, number] : fresh.knownMoves()->all())
    EXPECT_NE(stored.find(slide), nullptr);
}

TEST_F(ProgressTest, OpensTheSampleOfVersion4) {
  openSample(4);
  const auto workspace = launch();
  EXPECT_EQ(played(*workspace), "dr");
  EXPECT_EQ(workspace->places().find("/levels/one.xsb").readAs.encoding, "CP1251");
  EXPECT_EQ(latestDraft(workspace->store())->origin.readAs.encoding, "CP1251");
}

TEST_F(ProgressTest, OpensTheSampleOfVersion5) {
  openSample(5);
  const auto workspace = launch();
  EXPECT_THAT(linesIn(*workspace), ElementsAre("durRR", "Move 4: durR", "Other way: dr", "rRR"));
  EXPECT_EQ(bestOf(*workspace).moves, "rRR");
  EXPECT_EQ(workspace->inPlay()->solutions().all().size(), 3);
}

TEST_F(ProgressTest, OpensTheSampleOfVersion6) {
  openSample(6);
  const auto workspace = launch();
  EXPECT_EQ(bestOf(*workspace).moves, "rRR");
  EXPECT_EQ(workspace->inPlay()->sitting(),
            (Sitting{{true, 3}, std::chrono::milliseconds(83'500)}));
  EXPECT_EQ(workspace->settings(), (Settings{.skin = "wood.png",
                                             .skinHasDirections = {{"wood.png", true}},
                                             .timer = true,
                                             .window = {{{-900, 40}, {800, 600}}, false, true},
                                             .keys = {{"undo", "Ctrl+U\n|"}, {"hint", ""}}}));
}

TEST_F(ProgressTest, AddsUpTheTimeOfTwoWindows) {
  using std::chrono::seconds;
  {
    const auto first = launch();
    const auto second = launch();
    first->inPlay()->sitting() = {Orientation::turnedLeft(), seconds(20)};
    second->inPlay()->sitting().time = seconds(3);
  }
  EXPECT_EQ(launch()->inPlay()->sitting(), (Sitting{Orientation::turnedLeft(), seconds(23)}));
}

TEST(StoredFormats, OpenTheSamplesOfOtherPuzzles) {
  for (const char* name : {"levels-1.ice.txt", "levels-1.rails.json"}) {
    const Collection collection = loadCollection((inSourceTree("tests/samples") / name).string());
    EXPECT_EQ(collection.title, "Sample");
    ASSERT_EQ(collection.levels.size(), 2);
    EXPECT_EQ(collection.levels[0].notes, "A note");
    for (const LevelRecord& level : collection.levels)
      EXPECT_TRUE(replay(*level.setup, level.games.at(0).moves).solved);
  }
}

TEST(StoredFormats, OpenTheSamplesOfVersion1) {
  for (const char* name : {"levels-1.sok", "levels-1.json"}) {
    const Collection collection = loadCollection((inSourceTree("tests/samples") / name).string());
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
