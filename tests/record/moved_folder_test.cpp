#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "record/drafts.h"
#include "support/program.h"
#include "support/stand_ins.h"
#include "workspace/workspace.h"

namespace nudge::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCorridor = "#######\n#@ $ .#\n#######\n";

class MovedFolder : public testing::Test {
 protected:
  // As if the data folder had last been open elsewhere. Nudge 0.1 did not note where.
  void comeFrom(const std::string& prefix, const std::string& address) const {
    { const Store created(data); }
    Sqlite database(folder / "data/progress.db");
    database.run("DELETE FROM settings WHERE name = 'folder'");
    if (!prefix.empty()) database.run("INSERT INTO settings VALUES ('folder', ?)", {prefix});
    database.run("INSERT OR REPLACE INTO places VALUES (?, 'Mine', 0, 0, '', 1, '', 0)", {address});
    database.run("INSERT OR REPLACE INTO drafts VALUES (1, ?, ?, '', 0, '', '', '', NULL)",
                 {kCorridor, address});
  }

  void expectItFound() const {
    BareWorkspace workspace(data);
    EXPECT_EQ(workspace.current().resume(), std::nullopt);
    EXPECT_EQ(workspace.current().place().address, inside);
    EXPECT_EQ(latestDraft(workspace.store()).value().origin.file, inside);
  }

  ScratchFolder folder;
  std::string data = folder / "data";
  std::string inside = folder.write("data/library/1/Мои.sok", kCorridor);
};

TEST_F(MovedFolder, OpensWhereThePlayerLeftOff) {
  const auto stateAfter = [&](std::vector<std::string> arguments, std::string_view script) {
    arguments.insert(arguments.end(), {"--script", folder.write("script", script)});
    return runNudge(arguments).lines().at(0);
  };
  stateAfter({inside, "--data-dir", data}, "key Right\nwait\nstate");
  fs::rename(data, folder / "other");
  EXPECT_EQ(stateAfter({"--data-dir", folder / "other"}, "state")["solution"], "r");
}

TEST_F(MovedFolder, MayComeFromWindows) {
  comeFrom(R"(C:\Users\Ann\Nudge\)", R"(C:\Users\Ann\Nudge\library\1\Мои.sok)");
  expectItFound();
}

TEST_F(MovedFolder, MayComeFromLinux) {
  comeFrom("/srv/nudge/", "/srv/nudge/library/1/Мои.sok");
  expectItFound();
}

TEST_F(MovedFolder, MayComeFromTheFirstRelease) {
  comeFrom("", "/home/ann/.local/share/nudge/library/1/Мои.sok");
  expectItFound();
}

TEST_F(MovedFolder, DoesNotGoBackToTheOriginalForAFileThatTheCopyLacks) {
  const std::string original = folder.write("original/library/2/a.sok", kCorridor);
  comeFrom((folder.path() / "original" / "").string(), original);
  EXPECT_THAT(BareWorkspace(data).current().resume().value_or(""),
              testing::HasSubstr("cannot open"));
}

TEST_F(MovedFolder, KeepsThePlacesOfFilesOutsideIt) {
  const std::string outside = "/srv/levels/S\xF8ren.sok";
  comeFrom("/srv/nudge/", outside);
  BareWorkspace workspace(data);
  EXPECT_EQ(workspace.collections().places().all().at(0).address, outside);
  EXPECT_THAT(workspace.current().resume().value_or(""), testing::HasSubstr("cannot open"));
}

TEST(LibraryCopies, HaveNamesThatEverySystemTellsApart) {
  const ScratchFolder folder;
  const Gathered found{.collection = parseCollection(kCorridor, "set"),
                       .files = {{"A.sok", "#####\n#@$.#\n#####"},
                                 {"a.sok", std::string(kCorridor)},
                                 {"why?.sok", "#####\n#.$@#\n#####"}}};
  const Address copy = AddedCollections(folder.path()).add(found, {}).entry.address;
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(copy))
    names.push_back(entry.path().filename().string());
  EXPECT_THAT(names, testing::UnorderedElementsAre("A.sok", "_a.sok", "why_.sok", ".about.json"));
}

}  // namespace
}  // namespace nudge::test
