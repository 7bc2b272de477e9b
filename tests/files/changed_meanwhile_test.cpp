#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "files/level_saving.h"
#include "files/puzzles.h"
#include "record/exchange/exporting.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kHallFile =
    "Hall\n\n######\n#@$ .#\n######\nAuthor: Ann\n\nSolution\nRR\n";

// An editor has the file's level open, while another program writes to the file.
class ChangedMeanwhile : public testing::Test {
 protected:
  void theyReplace(std::string_view from, std::string_view to) const {
    folder.write("a.sok", replaceAll(bytesOf(file), from, to));
  }
  void turn() {
    level = puzzleOf(*level.setup).transform(level, {Transform::Kind::MirrorLeftToRight});
  }
  std::vector<LevelRecord> saved() {
    origin = saveLevel(level, origin).origin;
    return loadCollection(file).levels;
  }

  ScratchFolder folder;
  std::string file = folder.write("a.sok", kHallFile);
  LevelRecord level = loadCollection(file).levels.front();
  LevelOrigin origin{file, {}, 0, exactTextOf(level.setup), level};
};

TEST_F(ChangedMeanwhile, TheirTitleAndAuthorStayThroughEverySave) {
  theyReplace("Hall", "Their hall");
  theyReplace("Ann", "Bob");
  for (const char* moves : {"LL", "RR"}) {
    turn();
    const std::vector<LevelRecord> levels = saved();
    ASSERT_EQ(levels.size(), 1);
    EXPECT_EQ(levels[0].title, "Their hall");
    EXPECT_EQ(levels[0].author, "Bob");
    EXPECT_THAT(levels[0].games, testing::ElementsAre(testing::Field(&SavedGame::moves, moves)));
  }
}

TEST_F(ChangedMeanwhile, AGameThatTheyDeletedStaysDeleted) {
  theyReplace("\nSolution\nRR\n", "");
  level.title = "My hall";
  EXPECT_THAT(saved().at(0).games, testing::IsEmpty());
}

TEST_F(ChangedMeanwhile, BothLevelsStayWhereTheChangesClash) {
  for (const auto& [from, to] :
       {std::pair("Hall", "Their hall"), {"RR\n", "RR\n\nSolution\nRlrR\n"}, {"$ .", " $."}}) {
    folder.write("a.sok", replaceAll(kHallFile, from, to));
    const std::string theirs = bytesOf(file);
    LevelRecord mine = puzzleOf(*level.setup).transform(level, {Transform::Kind::Rotate});
    mine.title = "My hall";
    EXPECT_TRUE(saveLevel(mine, origin).isAdded);
    EXPECT_THAT(bytesOf(file), testing::StartsWith(theirs));
    EXPECT_EQ(loadCollection(file).levels.at(1).title, "My hall");
  }
}

TEST_F(ChangedMeanwhile, NewGamesFindTheirLevelOrAreNamed) {
  const std::vector<NewGames> added{{0, level.setup, {{"Solution", "RlrR"}}}};
  folder.write("a.sok", "New\n\n#####\n#@$.#\n#####\n\n" + bytesOf(file));
  EXPECT_THAT(addGames(added, file, {}), testing::IsEmpty());
  EXPECT_EQ(loadCollection(file).levels.at(1).games.size(), 2);
  theyReplace("$ .", " $.");
  EXPECT_THAT(addGames(added, file, {}), testing::ElementsAre(0));
}

TEST_F(ChangedMeanwhile, AnExportOverTheFileKeepsTheirChangeAndLeavesItsSolutionsToThePlayer) {
  const Collection opened = loadCollection(file);
  theyReplace("Hall", "Their hall");
  Store store(folder / "data");
  exportCollection(opened, file, {}, store, file);
  EXPECT_THAT(bytesOf(file), HasSubstr("Their hall"));
  EXPECT_EQ(
      runNudge({"import", file, "--json", "--data-dir", folder / "b"}).lines().at(0)["solutions"],
      1);

  theyReplace("Their", "\xD1\xEA");
  EXPECT_THAT([&] { exportCollection(opened, file, {}, store, file); },
              testing::ThrowsMessage<InputError>(HasSubstr("encoding")));
}

TEST_F(ChangedMeanwhile, AnExportOfACopyOverItsOriginalLeavesThoseSolutionsToThePlayerToo) {
  const std::string copy = folder.write("copy.sok", kHallFile);
  theyReplace("RR\n", "RR\n\nSolution\nRlrR\n");
  Store store(folder / "data");
  for (int times = 0; times < 2; ++times)
    exportCollection(loadCollection(copy), copy, {}, store, file);
  EXPECT_EQ(
      runNudge({"import", file, "--json", "--data-dir", folder / "b"}).lines().at(0)["solutions"],
      2);
}

TEST_F(ChangedMeanwhile, TheEditorSaysThatItKeptBoth) {
  WindowProcess window({file, "--data-dir", folder / "data"});
  window.send("command edit-level;wait;command save;wait");
  window.state();
  theyReplace("$ .", " $.");
  window.send("press Replace;wait");
  EXPECT_THAT(window.state()["message"].get<std::string>(), HasSubstr("yours are in level 2"));
}

}  // namespace
}  // namespace nudge::test
