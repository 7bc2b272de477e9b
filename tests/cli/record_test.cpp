#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/file_writing.h"
#include "files/collection_writing.h"
#include "record/exchange/exporting.h"
#include "record/exchange/saved_games.h"
#include "support/program.h"
#include "support/stand_ins.h"
#include "workspace/workspace.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kTwoLevels =
    "Collection: Pair\nAuthor: Ünal\n\nCorner\n\n#####\n#@$ #\n#   #\n# . #\n#####\n\n"
    "Hall\n\n#######\n#@ $ .#\n#     "
    "#\n#######\n\nSolution\nr2R\n\nSolution\ndurRR\n\nSolution\nrR\n";

class RecordCommands : public testing::Test {
 protected:
  Outcome run(std::vector<std::string> arguments, const std::string& data = "data") const {
    arguments.insert(arguments.end(), {"--json", "--data-dir", folder / data});
    return runNudge(arguments);
  }
  Json first(const std::vector<std::string>& arguments, const std::string& data = "data") const {
    return run(arguments, data).lines().at(0);
  }

  static std::vector<std::string> column(const std::vector<Json>& lines, const char* field) {
    std::vector<std::string> values;
    values.reserve(lines.size());
    for (const Json& line : lines) values.push_back(line[field]);
    return values;
  }

  // Leaves a win with a star, a shorter one by the optimiser, a named line and a bookmark.
  void playOn(const std::string& address) const {
    BareWorkspace workspace(folder / "data");
    workspace.current().open({.address = address, .level = 1});
    workspace.inPlay().edit([&](Timeline& timeline) {
      const Moves win =
          timeline.start().notation().read(workspace.current().level().games.at(0).moves).moves;
      timeline.play(MoveSpan(win).first(1), Assistance::None);
      timeline.addBookmark("50% ##: there");
      timeline.relabel({.name = "Solution: mine"});
      timeline.restart();
      timeline.play(win, Assistance::OnePiece);
    });
    workspace.inPlay().solutions().restore(
        workspace.inPlay().win().value().solution.value(),
        {.origin = Origin::Optimiser, .name = "Shortened", .provedBest = 1});
  }

  ScratchFolder folder;
  std::string levels = folder.write("pair.sok", kTwoLevels);
};

TEST_F(RecordCommands, ImportTakesTheWinsOnceAndForEveryTwin) {
  EXPECT_EQ(first({"progress", levels, "--level", "2"})["solved"], false);
  EXPECT_EQ(first({"import", levels}), (Json{{"levels", 1}, {"solutions", 2}, {"lines", 0}}));
  runNudge({"convert", levels, folder / "turned.sok", "--rotate", "1", "--mirror", "left-right"});
  EXPECT_EQ(first({"import", levels, folder / "turned.sok"})["solutions"], 0);

  const Json turned = first({"progress", folder / "turned.sok", "--level", "2"});
  EXPECT_EQ(turned["solved"], true);
  EXPECT_THAT(column(turned["solutions"], "solution"), ElementsAre("dDD", "rldDD"));
  EXPECT_THAT(column(turned["solutions"], "origin"), testing::Each("imported"));
}

TEST_F(RecordCommands, ImportGoesOnAfterABadPathAndNamesIt) {
  const Outcome outcome = run({"import", folder.write("bad.txt", "no"),
                               folder.write("bad.nudge", "SQLite format 3, or so"), levels});
  EXPECT_EQ(outcome.exit, cli::Exit::BadInput);
  EXPECT_THAT(outcome.errors,
              testing::AllOf(HasSubstr("bad.txt:1: no level"), HasSubstr("bad.nudge")));
  EXPECT_EQ(outcome.lines().at(0)["solutions"], 2);
}

TEST_F(RecordCommands, ImportReadsAFileOfSolutionsThatStandsAloneAndSaysWhatItLeftOut) {
  folder.write("old/mine.sol", kTwoLevels);
  folder.write("old/bare.sol", "rRR");
  const Outcome outcome = runNudge({"import", folder / "old", "--data-dir", folder / "data"});
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("2 new solutions"),
                             HasSubstr("1 game that did not win when replayed, in level 2 of ")));
  EXPECT_THAT(outcome.errors, HasSubstr("bare.sol"));
  EXPECT_EQ(runNudge({"list", first({"library", "add", folder / "old"})["file"], "--json"})
                .lines()
                .size(),
            2);
}

TEST_F(RecordCommands, ImportsThePublishedSolutions) {
  SKIP_WITHOUT_CORPUS();
  const std::string file = inCorpus("dialects/Original_and_Extra.sok");
  EXPECT_EQ(first({"import", file})["levels"], 89);
  run({"library", "add", file});
  EXPECT_EQ(first({"library", "list"})["solved"], 89);
}

// The files have solutions for every level, which must not become the player's on the way.
TEST_F(RecordCommands, AnExportedCollectionMovesEveryPuzzlesRecordWithoutLossOrDoubles) {
  for (const auto& [name, exported] : {std::pair("lessons.sok", "a.sok"),
                                       {"hexagons.sok", "b.json"},
                                       {"ice-floes.txt", "c.txt"},
                                       {"rail-lines.json", "d.json"}}) {
    SCOPED_TRACE(name);
    const std::string address = std::string("nudge:") + name;
    playOn(address);
    {
      BareWorkspace workspace(folder / "data");
      saveCollection(withOwnGames(loadCollection(address), workspace.progress()),
                     folder / exported);
    }
    EXPECT_EQ(runNudge({"verify", folder / exported}).exit, cli::Exit::Yes);
    EXPECT_EQ(first({"import", folder / exported}, "other"),
              (Json{{"levels", 1}, {"solutions", 2}, {"lines", 3}}));
    for (const char* data : {"other", "data"})
      EXPECT_EQ(first({"import", folder / exported}, data),
                (Json{{"levels", 1}, {"solutions", 0}, {"lines", 0}}));
    std::vector<Json> here = run({"progress", address}).lines();
    std::vector<Json> there = run({"progress", address}, "other").lines();
    for (auto* record : {&here, &there})
      std::ranges::sort((*record)[1]["lines"].get_ref<Json::array_t&>(), {},
                        [](const Json& line) { return line.dump(); });
    EXPECT_EQ(there, here);
  }
}

TEST_F(RecordCommands, AWholeRecordMovesWithoutLossOrDoubles) {
  playOn("nudge:lessons.sok");
  playOn("nudge:ice-floes.txt");
  run({"import", levels}, "other");
  run({"library", "add", levels, reportFile("subfolders")});
  ASSERT_EQ(run({"library", "export", folder / "record.nudge"}).exit, cli::Exit::Yes);
  EXPECT_EQ(first({"import", folder / "record.nudge"}, "other"),
            (Json{{"levels", 2}, {"solutions", 4}, {"lines", 6}}));
  for (const char* data : {"other", "data"})
    EXPECT_EQ(first({"import", folder / "record.nudge"}, data),
              (Json{{"levels", 2}, {"solutions", 0}, {"lines", 0}}));
  for (const char* pack : {"nudge:lessons.sok", "nudge:ice-floes.txt"})
    EXPECT_EQ(run({"progress", pack}, "other").out, run({"progress", pack}).out);
  EXPECT_THAT(column(run({"library", "list"}).lines(), "collection"), ElementsAre("Pair", "set"));
  const std::vector<Json> moved = run({"library", "list"}, "other").lines();
  EXPECT_THAT(column(moved, "group"), ElementsAre("", "subfolders"));
  EXPECT_EQ(moved.at(0)["solved"], 1);
  EXPECT_EQ(runNudge({"list", moved.at(1)["file"], "--json"}).lines().size(), 3);
}

TEST_F(RecordCommands, TheDatabaseOfAnEarlierReleaseIsARecordToo) {
  Sqlite(folder / "old.db").runScript(bytesOf(inSourceTree("tests/samples/progress-2.sql")));
  const std::string before = bytesOf(folder / "old.db");
  EXPECT_EQ(first({"import", folder / "old.db"})["levels"], 1);
  EXPECT_EQ(first({"progress", levels, "--level", "2"})["solved"], true);
  EXPECT_EQ(bytesOf(folder / "old.db"), before);
}

TEST_F(RecordCommands, ImportTheSampleOfARecordWithItsLibrary) {
  for (const char* sample : {"tests/samples/progress-5.sql", "tests/samples/record-library-5.sql"})
    Sqlite(folder / "old.nudge").runScript(bytesOf(inSourceTree(sample)));
  EXPECT_EQ(first({"import", folder / "old.nudge"})["solutions"], 3);
  const Json listed = first({"library", "list"});
  EXPECT_EQ(listed["collection"], "Renamed");
  EXPECT_EQ(listed["group"], "Shelf");
  EXPECT_EQ(listed["solved"], 1);
  EXPECT_EQ(bytesOf(listed["file"].get<std::string>()), kTwoLevels);
}

TEST_F(RecordCommands, TheLibraryKeepsEachCollectionOfAFolderWhenThatIsGone) {
  folder.write("all/pair.sok", kTwoLevels);
  folder.write("all/readme.txt", "Nothing but words");
  folder.write("all/more/pack.zip", bytesOf(reportFile("pack.zip")));
  folder.write("all/more/screens/a.xsb", "#####\n#@$.#\n#####\n");
  folder.write("all/more/screens/a.sol", "R");
  folder.write("all/more/screens/b.xsb", "######\n#@$ .#\n######\n");
  const std::vector<Json> added = run({"library", "add", folder / "all"}).lines();
  EXPECT_THAT(column(added, "collection"), testing::IsSupersetOf({"Pair", "screens"}));
  EXPECT_THAT(column(added, "group"), testing::IsSupersetOf({"all", "all/more"}));
  EXPECT_EQ(first({"library", "add", levels})["new"], false);
  EXPECT_EQ(first({"import", folder / "all"})["levels"], 2);
  std::filesystem::remove_all(folder / "all");

  const std::vector<Json> listed = run({"library", "list"}).lines();
  ASSERT_EQ(listed.size(), 3);
  for (const Json& collection : listed) {
    EXPECT_EQ(runNudge({"list", collection["file"], "--json"}).lines().size(),
              collection["levels"]);
    EXPECT_EQ(collection["solved"],
              collection["collection"] == "Pair" || collection["collection"] == "screens" ? 1 : 0);
  }
}

TEST_F(RecordCommands, TheLibraryKeepsAndMovesAFileOfAnyName) {
  for (const std::string name : {".hidden.sok", "levels.odd"}) {
    SCOPED_TRACE(name);
    const std::string here = name + " here";
    const std::string there = name + " there";
    folder.write(name, kTwoLevels);
    const std::string copy = first({"library", "add", folder / name}, here)["file"];
    EXPECT_EQ(runNudge({"list", copy, "--json"}).lines().size(), 2);
    // Writing over the copy, as the editor does, leaves a backup beside it.
    writeKeepingBackup(copy, std::string(kTwoLevels) + "\n");
    run({"library", "export", folder / "record.nudge"}, here);
    ASSERT_EQ(run({"import", folder / "record.nudge"}, there).exit, cli::Exit::Yes);
    EXPECT_EQ(first({"library", "list"}, there)["levels"], 2);
  }
}

TEST_F(RecordCommands, TheLibraryIsSearchedByTitleAuthorAndCollection) {
  run({"library", "add", levels});
  EXPECT_THAT(column(run({"library", "search", "hALL"}).lines(), "title"), ElementsAre("Hall"));
  EXPECT_THAT(column(run({"library", "search", "üNAL"}).lines(), "title"),
              ElementsAre("Corner", "Hall"));
  EXPECT_THAT(column(run({"library", "search", "corn pair"}).lines(), "collection"),
              ElementsAre("Pair"));
  EXPECT_THAT(column(run({"library", "search", "pair 2"}).lines(), "title"), ElementsAre("Hall"));
  EXPECT_EQ(run({"library", "search", "%"}).exit, cli::Exit::No);
}

TEST_F(RecordCommands, TheLibraryKnowsAFileThatHasGainedSolutionsAndOutlivesItsIndex) {
  run({"library", "add", levels});
  folder.write("pair.sok", std::string(kTwoLevels) + "\nSolution\ndudurRR\n");
  EXPECT_EQ(first({"library", "add", levels})["new"], false);
  folder.write("data/library/index.db", std::string(5000, 'x'));
  const std::vector<Json> listed = run({"library", "list"}).lines();
  EXPECT_THAT(column(listed, "collection"), ElementsAre("Pair"));
  EXPECT_THAT(column(listed, "group"), ElementsAre(""));
  EXPECT_EQ(first({"library", "add", levels})["new"], false);
}

TEST_F(RecordCommands, OpenTheSampleOfTheLibrary) {
  folder.write("data/library/f3a46c3059d9b979/pair.sok", kTwoLevels);
  Sqlite(folder / "data/library/index.db")
      .runScript(bytesOf(inSourceTree("tests/samples/library-1.sql")));
  run({"import", levels});
  const Json listed = first({"library", "list"});
  EXPECT_EQ(listed["collection"], "Renamed");
  EXPECT_EQ(listed["group"], "Shelf");
  EXPECT_EQ(listed["solved"], 1);
  EXPECT_EQ(first({"library", "add", levels})["new"], false);

  // Its names are only in its index. They outlast damage to that, and a loss is named.
  folder.write("data/library/index.db",
               bytesOf(folder / "data/library/index.db").replace(0, 9, "no header"));
  EXPECT_EQ(first({"library", "list"})["group"], "Shelf");
  for (const char* name : {"index.db", "f3a46c3059d9b979/.about.json"})
    std::filesystem::remove(folder.path() / "data/library" / name);
  EXPECT_THAT(run({"library", "list"}).errors, HasSubstr("lost the name and group of Pair"));
  EXPECT_EQ(first({"library", "list"})["group"], "Recovered");

  Sqlite(folder / "data/library/index.db").run("PRAGMA user_version = 99");
  EXPECT_THAT(run({"library", "list"}).errors, HasSubstr("newer Nudge"));
}

}  // namespace
}  // namespace nudge::test
