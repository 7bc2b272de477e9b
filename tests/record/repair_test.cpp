#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "record/progress_fixture.h"
#include "record/sqlite/page_scan.h"
#include "record/store/copies.h"
#include "record/store/recovery.h"
#include "support/program.h"

namespace nudge::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Repair : public ProgressTest {
 protected:
  void SetUp() override { launch()->play("rRR"); }

  // In place, as a bad disk would. Returns the damaged file's bytes.
  std::string damage(std::string_view table) const {
    const std::int64_t page =
        Sqlite(database).number("SELECT rootpage FROM sqlite_master WHERE name = ?", {table});
    std::fstream(database, std::ios::binary | std::ios::in | std::ios::out)
        .seekp((page - 1) * 4096)
        .put('\x7F');
    return bytesOf(database);
  }

  Outcome progressIn(const std::string& dataFolder) const {
    return runNudge({"progress", level, "--json", "--data-dir", dataFolder});
  }
  bool isSolvedIn(const std::string& dataFolder) const {
    return progressIn(dataFolder).lines().at(0)["solved"];
  }
};

TEST_F(Repair, OfThePlacesLeavesTheRestAsItWasAndKeepsAFileThatCanBeImported) {
  fs::remove_all(data + "/copies");
  const std::string damaged = damage("places");
  const Outcome outcome = progressIn(data);
  EXPECT_EQ(outcome.lines().at(0)["solved"], true);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("1 solution and 1 line of play were recovered"),
                                    HasSubstr("may be lost: places in collections."),
                                    HasSubstr("progress.db.damaged-1")));
  EXPECT_EQ(bytesOf(database + ".damaged-1"), damaged);
  EXPECT_EQ(progressIn(data).errors, "");

  const Outcome imported =
      runNudge({"import", database + ".damaged-1", "--data-dir", folder / "b"});
  EXPECT_THAT(imported.errors, HasSubstr("is damaged"));
  EXPECT_TRUE(isSolvedIn(folder / "b"));
}

TEST_F(Repair, OfAnIndexLosesNothingAndBringsBackNothingThatWasDeleted) {
  fs::rename(data + "/copies", folder / "copies");
  {
    const auto workspace = launch();
    workspace->inPlay().solutions().remove(KeptSolution(bestOf(*workspace)));
  }
  fs::remove_all(data + "/copies");
  fs::rename(folder / "copies", data + "/copies");
  damage("solutions_of_level");
  const Outcome outcome = progressIn(data);
  EXPECT_THAT(outcome.errors, HasSubstr("nothing is lost"));
  EXPECT_EQ(outcome.lines().at(0)["solved"], false);
}

TEST_F(Repair, NoticesAWrongMoveAndTakesTheRightOneFromACopy) {
  Sqlite(database).run("UPDATE solutions SET text = 'rRL'");
  const Outcome outcome = progressIn(data);
  EXPECT_THAT(outcome.errors, HasSubstr("nothing is lost"));
  EXPECT_EQ(outcome.lines().at(0)["solutions"].at(0)["solution"], "rRR");
}

TEST_F(Repair, PassesOverACopyThatIsDamagedToo) {
  addCopy(data, "no database");
  fs::remove(database);
  EXPECT_TRUE(isSolvedIn(data));
}

TEST_F(Repair, MakesLinesOfMovesThatHaveLostTheirs) {
  fs::remove_all(data + "/copies");
  damage("lines");
  EXPECT_THAT(linesIn(*launch()), ElementsAre("rRR"));
}

TEST_F(Repair, DuringPlayWaitsForOtherWindowsAndKeepsWhatBothPlay) {
  WindowProcess other({level, "--data-dir", data});
  other.send("wait");
  other.state();
  const auto workspace = launch();
  workspace->finishSaving();
  const std::string damaged = damage("stretches");
  // A connection that is open may still have the sound page.
  std::this_thread::sleep_for(2 * ProgressFile::kConnectionLife);
  other.send("key r;key Down;key Up;key Right;key Right;key Right");
  workspace->inPlay().submit(intent::Command::Restart);
  workspace->play("dudurRR");
  workspace->finishSaving();
  workspace->store().requireSaved();
  for (other.send("wait"); !other.state()["warning"].is_null();) other.send("sleep 0.1");

  EXPECT_THAT(linesIn(*launch()), testing::IsSupersetOf({"rRR", "durRR", "dudurRR"}));
  EXPECT_EQ(fs::file_size(database + ".damaged-1"), damaged.size());
  EXPECT_FALSE(fs::exists(database + ".damaged-2"));
}

TEST_F(Repair, KeepsWhatEachOpenWindowHasSavedSinceTheLastCopy) {
  for (const bool hasCopies : {true, false}) {
    const std::string turn = hasCopies ? "du" : "rl";
    {
      const std::array windows{launch(), launch()};
      std::string win = "rRR";
      for (const auto& window : windows) {
        window->inPlay().submit(intent::Command::Restart);
        window->play(win.insert(0, turn));
        window->current().save();
        window->store().requireSaved();
      }
      // Windows does not delete a file that is open.
      for (std::error_code inUse; fs::exists(database + "-wal") || !fs::remove(database, inUse);)
        std::this_thread::sleep_for(ProgressFile::kConnectionLife);
      if (!hasCopies) fs::remove_all(data + "/copies");
    }
    EXPECT_THAT(progressIn(data).lines().at(0)["solutions"].dump(),
                AllOf(HasSubstr('"' + turn + "rRR"), HasSubstr(turn + turn + "rRR")));
  }
}

TEST_F(Repair, NamesASolutionOfAnEarlierReleaseThatIsGarbled) {
  fs::remove_all(data);
  fs::create_directories(data);
  Sqlite(database).runScript(bytesOf(inSourceTree("tests/samples/progress-6.sql")) +
                             "UPDATE solutions SET text = 'du' || char(1) || 'RR' WHERE id = 1;");
  EXPECT_THAT(progressIn(data).errors, HasSubstr("may be lost: solutions."));
  Sqlite(database).run("UPDATE solutions SET text = 'rxR', checksum = NULL");
  EXPECT_THAT(progressIn(data).errors, HasSubstr("level 1: a stored solution is damaged"));
}

TEST_F(Repair, IsToldInTheWindow) {
  damage("settings");
  const Json state =
      runNudge({"--data-dir", data, "--script", folder.write("script", "state")}).lines().at(0);
  EXPECT_THAT(state["message"].get<std::string>(), HasSubstr("were recovered"));
  EXPECT_EQ(state["solution"], "rRR");
}

TEST_F(ProgressTest, KeepsAFewRecentCopiesAndAFewOlderOnes) {
  for (const char* date :
       {"2026-10-05", "2026-11-02", "2026-11-20", "2026-12-01", "2026-12-14", "2026-12-15",
        "2026-12-15", "2026-12-16", "2026-12-16", "2026-12-16", "2026-12-16", "2026-12-16"})
    addCopy(data, date, date);
  std::vector<std::uint64_t> numbers;
  for (const RecordCopy& copy : copiesIn(data)) numbers.push_back(copy.number);
  EXPECT_THAT(numbers, ElementsAre(12, 11, 10, 8, 6, 4, 2));
}

TEST_F(ProgressTest, ThePageScanFindsWhatSqliteReads) {
  using Row = std::pair<std::int64_t, std::string>;
  std::multiset<Row> written;
  const std::string file = folder / "any.db";
  {
    Sqlite any(file);
    any.runScript(
        "PRAGMA secure_delete = OFF; BEGIN; CREATE TABLE a (n, t);"
        "CREATE TABLE b (n, t, PRIMARY KEY (n, t)) WITHOUT ROWID; CREATE TABLE gone (n, t);");
    for (int row = 0; row < 600; ++row) {
      const std::int64_t number = (row % 2 == 0 ? 1 : -1) * ((std::int64_t{1} << row % 63) - 1);
      const std::string text(row * row % 9001, static_cast<char>('a' + row % 26));
      any.run(row % 3 == 0 ? "INSERT INTO b VALUES (?, ?)" : "INSERT INTO a VALUES (?, ?)",
              {number, text});
      any.run("INSERT INTO gone VALUES (?, 'deleted')", {row});
      written.emplace(number, text);
    }
    any.runScript("COMMIT; DROP TABLE gone;");
  }
  std::multiset<Row> found;
  PageScan(file).forEachRow([&](const FoundRow& row) {
    found.emplace(std::get<std::int64_t>(row.values.at(0)),
                  std::get<std::string_view>(row.values.at(1)));
  });
  EXPECT_TRUE(found == written);
}

}  // namespace
}  // namespace nudge::test
