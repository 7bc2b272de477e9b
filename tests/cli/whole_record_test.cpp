#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "base/text.h"
#include "files/puzzles.h"
#include "support/program.h"
#include "support/stand_ins.h"
#include "ui/actions/pasting.h"

namespace nudge::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kSet =
    "Collection: Set\n\nOne\n\n#####\n#@$.#\n#####\n\nTwo\n\n#######\n#@ $ .#\n#     #\n#######\n";

class WholeRecord : public testing::Test {
 protected:
  Outcome run(const std::string& data, std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--json", "--data-dir", folder / data});
    return runNudge(arguments);
  }
  Json add(const std::string& data, const std::string& text) const {
    return run(data, {"library", "add", folder.write("set.sok", text)}).lines().at(0);
  }
  Outcome move(const std::string& from, const std::string& to) const {
    Outcome exported = run(from, {"library", "export", folder / "record.nudge"});
    EXPECT_EQ(run(to, {"import", folder / "record.nudge"}).errors, "");
    return exported;
  }
  // Each as its title, and the text of its file.
  std::vector<std::pair<std::string, std::string>> library(const std::string& data) const {
    std::vector<std::pair<std::string, std::string>> all;
    for (const Json& line : run(data, {"library", "list"}).lines())
      all.emplace_back(line["collection"], bytesOf(line["file"].get<std::string>()));
    return all;
  }
  static void rewrite(const Json& added, const std::string& text) {
    std::ofstream(added["file"].get<std::string>(), std::ios::binary) << text;
  }

  ScratchFolder folder;
  std::string set{kSet};
  std::string edited = replaceAll(kSet, "#@$.#", "#.$@#");
  std::string solution = "\nSolution\nrRR\n";
};

TEST_F(WholeRecord, HasPastedAndGeneratedLevels) {
  const auto pasteInto = [&](const std::string& data, const std::string& text) {
    BareWorkspace workspace(folder / data);
    ui::paste(workspace.current(), text);
  };
  pasteInto("a", set);
  pasteInto("b", "######\n#@$ .#\n######\n");
  {
    BareWorkspace workspace(folder / "a");
    const LevelRecord made = parseCollection(edited, "made").levels.front();
    workspace.current().openNew(generatedFileOf(puzzleOf(*made.setup)), {made},
                                Collections::Twins::Reuse);
  }
  move("a", "b");
  move("b", "a");
  move("a", "b");
  for (const std::string data : {"a", "b"}) {
    EXPECT_EQ(loadCollection(folder / (data + "/pasted.sok")).levels.size(), 3);
    EXPECT_EQ(loadCollection(folder / (data + "/generated-crates.sok")).levels.size(), 1);
  }
  const std::string script = folder.write(
      "script", "key l\nwait\npress Generated levels\nwait\npress Level 1\nwait\nstate");
  EXPECT_EQ(run("b", {"--script", script}).lines().at(0)["title"], "One");
}

TEST_F(WholeRecord, BringsAnEditToAMachineThatHasTheCollectionAndNothingTwice) {
  rewrite(add("a", set), edited);
  add("b", set);
  for (int round = 0; round < 2; ++round) {
    move("a", "b");
    EXPECT_THAT(library("b"), ElementsAre(std::pair("Set", set), std::pair("Set (2)", edited)));
    move("b", "a");
    EXPECT_THAT(library("a"), ElementsAre(std::pair("Set", edited), std::pair("Set (2)", set)));
  }
}

TEST_F(WholeRecord, AddingAFileAgainBringsItsNewSolutionsAndNotes) {
  add("a", set);
  for (const std::string& later : {set + "Date: Monday\n", set + "Date: Tuesday\n" + solution}) {
    const Json again = add("a", later);
    EXPECT_EQ(again["new"], false);
    EXPECT_EQ(again["updated"], true);
    EXPECT_THAT(library("a"), ElementsAre(std::pair("Set", later)));
  }
  EXPECT_EQ(add("a", set)["updated"], false);
  EXPECT_THAT(library("a").at(0).second, HasSubstr("rRR"));
}

TEST_F(WholeRecord, AddingAFileAgainNeverUndoesAnEdit) {
  rewrite(add("a", set), edited);
  EXPECT_EQ(add("a", set)["new"], false);
  add("a", set + solution);
  EXPECT_THAT(library("a"),
              ElementsAre(testing::Pair(
                  "Set", testing::AllOf(testing::StartsWith(edited), HasSubstr("rRR")))));
  add("a", set + "A note\n" + solution);
  EXPECT_THAT(library("a"), ElementsAre(testing::Pair("Set", testing::StartsWith(edited)),
                                        testing::Pair("Set (2)", HasSubstr("A note"))));
}

TEST_F(WholeRecord, AMissingFileCostsOnlyItsCollectionUntilThatIsAddedAgain) {
  add("a", replaceAll(set, "Set", "Other"));
  fs::remove(add("a", set)["file"].get<std::string>());
  const Outcome exported = move("a", "b");
  EXPECT_THAT(exported.errors, HasSubstr("A file of Set is missing"));
  EXPECT_THAT(run("a", {"library", "list"}).errors, HasSubstr("Add the collection again"));
  EXPECT_EQ(exported.lines().at(0)["losses"].size(), 1);
  EXPECT_THAT(library("b"), ElementsAre(testing::Key("Other")));
  add("a", set);
  EXPECT_THAT(library("a"), ElementsAre(testing::Key("Other"), std::pair("Set", set)));
}

TEST_F(WholeRecord, IsNotTakenFromAFileThatHasNothingLeft) {
  run("a", {"import", folder.write("set.sok", set + solution)});
  move("a", "b");
  for (const std::size_t length : {0, 100, 4096}) {
    const std::string cut =
        folder.write("cut.nudge", bytesOf(folder / "record.nudge").substr(0, length));
    EXPECT_EQ(run("c", {"import", cut}).exit, cli::Exit::BadInput);
  }
}

TEST_F(WholeRecord, AMissingOrEmptyIndexIsRebuiltWithItsNamesAndEdits) {
  rewrite(add("a", set), edited);
  AddedCollections own(folder / "a");
  LibraryEntry entry = own.entries().front();
  entry.title = "Renamed";
  own.update(entry);
  fs::remove(folder / "a/library/index.db");
  EXPECT_EQ(add("a", set)["new"], false);
  folder.write("a/library/index.db", "");
  EXPECT_THAT(library("a"), ElementsAre(std::pair("Renamed", edited)));
}

}  // namespace
}  // namespace nudge::test
