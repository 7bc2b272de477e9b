#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "record/drafts.h"
#include "record/migrations/schema.h"
#include "record/progress_fixture.h"
#include "support/boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;

class EarlierReleases : public ProgressTest {
 protected:
  void openSample(int version, const std::string& changes = "") const {
    std::filesystem::create_directories(data);
    Sqlite(database).runScript(
        bytesOf(inSourceTree(fmt::format("tests/samples/progress-{}.sql", version))) + changes);
  }
};

TEST_F(EarlierReleases, OpensTheSampleOfVersion1) {
  openSample(1);
  const auto workspace = launch();
  EXPECT_EQ(played(*workspace), "dr");
  EXPECT_THAT(linesIn(*workspace), ElementsAre("rRR", "drrrr", "Halfway: dr"));
  EXPECT_EQ(bestOf(*workspace).replay.score, (Score{3, 2}));
  EXPECT_TRUE(workspace->settings().get().lightTheme);
  EXPECT_EQ(latestDraft(workspace->store())->level.title, "Unfinished");
  EXPECT_EQ(workspace->collections().places().all().back().address, "/levels/one.xsb");
}

TEST_F(EarlierReleases, OpensTheSampleOfVersion2) {
  openSample(2);
  const auto workspace = launch();
  EXPECT_EQ(workspace->inPlay().timeline().history().assistanceUsed(), Assistance::Hints);
  EXPECT_TRUE(summaryIn(*workspace).hasStar());
  EXPECT_THAT(workspace->settings().get().assistance,
              testing::AllOf(testing::SizeIs(3),
                             testing::Each(testing::Pair(testing::_, Assistance::Everything))));
}

TEST_F(EarlierReleases, KeepsAStarThatWasEarnedWithMoreThanTheDefaultHelp) {
  openSample(
      2, "UPDATE levels SET least_help = 3; UPDATE solutions SET help = 3; DELETE FROM histories;");
  const auto workspace = launch();
  EXPECT_EQ(bestOf(*workspace).stored.assistance, Assistance::ClearTheWay);
  EXPECT_TRUE(summaryIn(*workspace).hasStar());
}

TEST_F(EarlierReleases, TurnsEverythingThatRelease01KeptIntoLinesAndSolutions) {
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
    const Timeline& timeline = workspace->inPlay().timeline();
    EXPECT_THAT(linesIn(*workspace),
                ElementsAre("durRR", "dr", "Shortened to nothing: d", "Start: r"));
    EXPECT_EQ(played(*workspace), "d");
    EXPECT_EQ(timeline.history().assistanceUsed(), Assistance::Hints);
    std::vector<std::tuple<std::string, Origin, Assistance>> solutions;
    for (const KeptSolution& kept : workspace->inPlay().solutions().all())
      solutions.emplace_back(kept.moves, kept.stored.origin, kept.stored.assistance);
    EXPECT_THAT(solutions, ElementsAre(std::tuple("durRR", Origin::Played, Assistance::OnePiece),
                                       std::tuple("dudurRR", Origin::Played, Assistance::Hints),
                                       std::tuple("rRR", Origin::Optimiser, Assistance::Unknown)));
    EXPECT_EQ(summaryIn(*workspace).byMachine, (Score{3, 2}));
    for (int undos = 0; undos < 3; ++undos) workspace->inPlay().submit(intent::Command::Undo);
    EXPECT_EQ(played(*workspace), "du");
    for (int redos = 0; redos < 3; ++redos) workspace->inPlay().submit(intent::Command::Redo);
    workspace->current().goToLevel(0, PlayMode::Reverse);
    EXPECT_THAT(linesIn(*workspace), ElementsAre("[rrr]L", "Backward: [rrr]"));
  }
}

TEST_F(EarlierReleases, GivesBackAWinThatRelease01ReplacedWithTheOptimisers) {
  openSample(2, R"(
    DELETE FROM histories; DELETE FROM solutions; DELETE FROM snapshots;
    INSERT INTO histories VALUES (1, 0, 'durRR' || char(9) || '5 ' || char(9) || '3' || char(10) ||
      'rRR' || char(9) || '3 ' || char(9) || '5' || char(10), 1, 3, 7, 7);
    INSERT INTO solutions VALUES (1, 'moves', 3, 2, 'rRR', 5), (1, 'pushes', 3, 2, 'rRR', 5);
    INSERT INTO snapshots VALUES (1, 'Shortened to 3/2', 'rRR');)");
  const auto workspace = launch();
  EXPECT_EQ(bestOf(*workspace).moves, "durRR");
  EXPECT_TRUE(bestOf(*workspace).stored.hasStar());
  EXPECT_EQ(workspace->inPlay().solutions().par(Metric::MoveCount).value().score(), (Score{3, 2}));
  Sqlite before(database + ".version-2");
  EXPECT_EQ(before.version(), 2);
  EXPECT_EQ(before.text("SELECT name FROM snapshots"), "Shortened to 3/2");
}

// Both levels in the sample have a known move that is no longer in any line of their history.
TEST_F(EarlierReleases, OpensTheSampleOfVersion3) {
  openSample(3);
  const auto crates = launch();
  const Timeline& timeline = crates->inPlay().timeline();
  const Grid& grid = timeline.game().grid();
  EXPECT_NE(timeline.knownMoves()->find({grid.cellAt({3, 1}), grid.cellAt({4, 1})}), nullptr);
  EXPECT_EQ(crates->settings().get().assistanceFor("crates"), Assistance::OnePiece);
  EXPECT_TRUE(summaryIn(*crates).hasStar());

  const auto ice = launch(inSourceTree("tests/samples/levels-1.ice.txt").string());
  EXPECT_EQ(ice->settings().get().assistanceFor("ice"), kDefaultAssistance);
  const KnownMoves stored = *ice->inPlay().timeline().knownMoves();
  Timeline fresh(ice->current().level().setup->start(PlayMode::Forward));
  fresh.play(fresh.game().notation().read(ice->current().level().games.at(0).moves).moves,
             Assistance::None);
  ASSERT_THAT(fresh.knownMoves()->all(), testing::Not(testing::IsEmpty()));
  for (const auto& [slide, number] : fresh.knownMoves()->all())
    EXPECT_NE(stored.find(slide), nullptr);
}

TEST_F(EarlierReleases, OpensTheSampleOfVersion4) {
  openSample(4);
  const auto workspace = launch();
  EXPECT_EQ(played(*workspace), "dr");
  EXPECT_EQ(workspace->collections().places().find("/levels/one.xsb").readAs.encoding, "CP1251");
  EXPECT_EQ(latestDraft(workspace->store())->origin.readAs.encoding, "CP1251");
}

TEST_F(EarlierReleases, OpensTheSampleOfVersion5) {
  openSample(5);
  const auto workspace = launch();
  EXPECT_THAT(linesIn(*workspace), ElementsAre("durRR", "Move 4: durR", "Other way: dr", "rRR"));
  EXPECT_EQ(bestOf(*workspace).moves, "rRR");
  EXPECT_EQ(workspace->inPlay().solutions().all().size(), 3);
}

TEST_F(EarlierReleases, OpensTheSampleOfVersion6) {
  openSample(6);
  const auto workspace = launch();
  EXPECT_EQ(bestOf(*workspace).moves, "rRR");
  EXPECT_EQ(workspace->inPlay().viewAndTime(),
            (ViewAndTime{{true, 3}, std::chrono::milliseconds(83'500)}));
  EXPECT_EQ(workspace->settings().get(),
            (Settings{.skin = "wood.png",
                      .skinHasDirections = {{"wood.png", true}},
                      .timer = true,
                      .window = {{{-900, 40}, {800, 600}}, false, true},
                      .keys = {{"undo", "Ctrl+U\n|"}, {"hint", ""}}}));
}

TEST_F(EarlierReleases, OpensTheSampleOfVersion7) {
  openSample(7);
  const auto workspace = launch();
  EXPECT_EQ(workspace->store().takeNews(), std::nullopt);
  EXPECT_THAT(linesIn(*workspace), ElementsAre("durRR", "Move 4: durR", "Other way: dr", "rRR"));
  EXPECT_EQ(bestOf(*workspace).moves, "rRR");
  EXPECT_EQ(latestDraft(workspace->store()).value().origin.asRead.value().title, "As it was");
  EXPECT_EQ(loadCollection(data + "/pasted.sok").levels.at(0).title, "Waiting");
}

TEST_F(EarlierReleases, MakesTheCopyAgainThatAnEarlierMigrationLeftAsAStub) {
  openSample(6);
  folder.write("data/progress.db.version-6", "SQLite");
  launch();
  EXPECT_EQ(Sqlite(database + ".version-6").number("SELECT count(*) FROM solutions"), 3);
}

TEST_F(EarlierReleases, RepairsEachOfThemWithoutItsHeader) {
  for (int version = 1; version <= kRecordVersion; ++version) {
    const auto linesAndSolutions = [&](bool isDamaged) {
      std::filesystem::remove_all(data);
      openSample(version);
      if (isDamaged) folder.write("data/progress.db", bytesOf(database).replace(0, 100, 100, 'x'));
      const auto workspace = launch();
      EXPECT_EQ(workspace->store().takeNews().has_value(), isDamaged);
      return std::pair(linesIn(*workspace), workspace->inPlay().solutions().all().size());
    };
    const auto sound = linesAndSolutions(false);
    EXPECT_THAT(sound, testing::Pair(testing::Contains(testing::Ne("")), testing::Gt(0)))
        << "version " << version;
    EXPECT_EQ(linesAndSolutions(true), sound) << "version " << version;
  }
}

TEST_F(EarlierReleases, WarningsThatWereOnArePlainAndThoseThatWereOffStayOff) {
  openSample(6, "INSERT INTO settings VALUES ('warnings', '1');");
  EXPECT_EQ(launch()->settings().get().warnings, Warnings::Plain);
  Sqlite(database).runScript("REPLACE INTO settings VALUES ('warnings', '0');");
  EXPECT_EQ(launch()->settings().get().warnings, Warnings::None);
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
