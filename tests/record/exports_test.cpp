#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "files/collection_writing.h"
#include "library/importing.h"
#include "record/exchange/exporting.h"
#include "record/progress_fixture.h"
#include "support/program.h"
#include "ui/words/reports.h"

namespace nudge::test {
namespace {

std::vector<std::string> inWords(const std::vector<FailedGame>& games) {
  std::vector<std::string> words;
  words.reserve(games.size());
  for (const FailedGame& game : games) words.push_back(ui::wordsFor(game));
  return words;
}

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Exports : public ProgressTest {
 protected:
  // The level, followed by this text.
  std::string withGames(std::string_view games) const {
    return folder.write("games.sok", bytesOf(level) + replaceAll(games, "|", "\n"));
  }

  std::string exported(const std::string& file, const std::string& name,
                       ExportTo target = ExportTo::AnotherFile) const {
    BareWorkspace workspace(data);
    saveCollection(withOwnGames(loadCollection(file), workspace.progress(), target), folder / name);
    return folder / name;
  }

  Outcome importInto(const std::string& record, const std::string& file) const {
    return runNudge({"import", file, "--data-dir", folder / record});
  }

  Json progressIn(const std::string& record, const std::string& file) const {
    return runNudge({"progress", file, "--json", "--data-dir", folder / record}).lines().at(0);
  }

  // Each as its origin, moves and name.
  std::vector<std::string> solutionsIn(const std::string& record, const std::string& file) const {
    std::vector<std::string> all;
    const Json progress = progressIn(record, file);
    for (const Json& one : progress["solutions"])
      all.emplace_back(
          trim(join(std::vector<std::string>{one["origin"], one["solution"], one["name"]}, " ")));
    return all;
  }

  std::string resumedIn(const std::string& record, const std::string& file) const {
    BareWorkspace workspace(folder / record);
    workspace.current().open({file});
    return played(workspace);
  }

  // Leaves a named win, one by the solver, and a line with its cursor after two of three moves.
  void playAWhile() const {
    const auto workspace = launch();
    workspace->play("durRR");
    KeptSolutions& solutions = workspace->inPlay().solutions();
    solutions.rename(solutions.all().at(0), "dull");
    solutions.add(*solutionIn(*workspace->current().level().setup, "rRR"),
                  {.origin = Origin::Solver});
    workspace->inPlay().edit([&](Timeline& timeline) { timeline.restart(); });
    workspace->play("drr");
    workspace->inPlay().edit([&](Timeline& timeline) { timeline.stepBack(); });
    workspace->nextFrame();
  }
};

TEST_F(Exports, AreWhatOtherProgramsExpect) {
  playAWhile();
  // The second level has no title, which notes before it could be taken for.
  const std::string text = bytesOf(exported(withGames("|#@$.#|"), "out.sok"));
  EXPECT_THAT(text, testing::StartsWith(":: Sokoban levels, file format 0.19 ::\n"));
  EXPECT_THAT(text, HasSubstr("\nSolution 5/2\ndurRR\nSolution name: dull\nOwn solution: yes\n"
                              "Nudge: origin=played help=0 line-help=0 line\n\n"
                              "Solution 3/2\nrRR\n\nNudge: origin=solver\n\nSavegame\ndr*r\n"));
  EXPECT_EQ(loadCollection(folder / "out.sok").levels.at(1).title, "");
}

TEST_F(Exports, ComeBackWholeFromEveryFormat) {
  playAWhile();
  for (const std::string name : {"a.sok", "a.xsb", "a.slc", "a.json"}) {
    SCOPED_TRACE(name);
    EXPECT_THAT(importInto(name + " data", exported(level, name)).out, Not(HasSubstr("Left out")));
    EXPECT_EQ(progressIn(name + " data", level), progressIn("data", level));
    EXPECT_EQ(resumedIn(name + " data", level), "dr");
  }
}

TEST_F(Exports, OfVersion02ImportWhole) {
  const std::string file = inSourceTree("tests/samples/export-0.2.sok").string();
  EXPECT_THAT(importInto("data", file).out, HasSubstr("Left out 2 solutions"));
  EXPECT_THAT(solutionsIn("data", file),
              ElementsAre("played udrRRR Scenic route", "optimiser rRRR Shortened to 4/3"));
  const Json progress = progressIn("data", file);
  EXPECT_EQ(progress["solutions"][0]["help"], "One crate");
  EXPECT_THAT(progress["lines"], ElementsAre("udrRRR", "drrrl", "dr"));
  EXPECT_EQ(progress["bookmarks"][0]["name"], "Bookmark");
  EXPECT_EQ(resumedIn("data", file), "drrr");
  const std::string again = bytesOf(exported(file, "again.sok"));
  EXPECT_THAT(again, testing::AllOf(HasSubstr("origin=optimiser proved=1"), HasSubstr("drrr*l"),
                                    Not(HasSubstr("Nudge "))));
}

TEST_F(Exports, OfJSokoBringNamesOwnersAndTheGameInProgress) {
  const std::string file = withGames(
      "|Solution 3/2|rRR|Solution name: dull|Own solution: yes||Solution 5/2|durRR|Own solution: "
      "no||"
      "Savegame:|d*rr|");
  EXPECT_THAT(importInto("data", file).out,
              testing::AllOf(HasSubstr("Left out 1 solution"), Not(HasSubstr("did not win"))));
  EXPECT_THAT(solutionsIn("data", file), ElementsAre("imported rRR dull"));
  EXPECT_THAT(progressIn("data", file)["lines"], ElementsAre("drr"));
  EXPECT_EQ(resumedIn("data", file), "d");
}

TEST_F(Exports, OverTheOwnFileLeaveItsSolutionsThePlayers) {
  playAWhile();
  const std::string file = withGames("|Solution|rRR||Solution|rlrRR|");
  importInto("friend", exported(file, "other.sok"));
  EXPECT_THAT(solutionsIn("friend", file), ElementsAre("solver rRR", "played durRR dull"));

  const std::string once = bytesOf(exported(file, "games.sok", ExportTo::OwnFile));
  EXPECT_THAT(once, Not(HasSubstr("none")));
  importInto("later", file);
  EXPECT_THAT(solutionsIn("later", file),
              ElementsAre("imported rRR", "imported rlrRR", "played durRR dull", "solver rRR"));
  EXPECT_EQ(bytesOf(exported(file, "games.sok", ExportTo::OwnFile)), once);
}

TEST_F(Exports, HaveOneSavegameHoweverOftenTheyAreRepeated) {
  const std::string file = withGames("|Savegame|r*l|");
  for (const char* moves : {"d", "r", "r"}) {
    launch()->play(moves);
    exported(file, "games.sok", ExportTo::OwnFile);
  }
  std::vector<std::string> games;
  const Collection collection = loadCollection(file);
  for (const SavedGame& game : collection.levels.at(0).games)
    games.push_back(game.title + ' ' + game.moves);
  EXPECT_THAT(games, ElementsAre("Snapshot r*l", "Savegame drr*"));
  launch()->play("llurRR");
  EXPECT_THAT(bytesOf(exported(file, "games.sok", ExportTo::OwnFile)), Not(HasSubstr("Savegame")));
}

TEST_F(Exports, ImportAndVerifyFailTheSameGames) {
  const std::string file = withGames(
      "|Snapshot|rR||Solution short|rR||Snapshot wrong|u||Solution marked|l|Nudge: origin=none||"
      "Solution|rRR||Broken|#@$#||Solution|R|");
  std::size_t failed = 0;
  for (const Json& line : runNudge({"verify", file, "--json"}).lines())
    failed += line["solved"] == false;
  EXPECT_EQ(failed, 4);
  Store store(data);
  Budget unlimited;
  EXPECT_THAT(
      inWords(importPath(file, {}, store, {unlimited}).count.failures),
      ElementsAre(HasSubstr("(Solution short): legal but not solved"),
                  HasSubstr("(Snapshot wrong): move 1"), HasSubstr("(Solution marked): move 1"),
                  HasSubstr("level 2 of games (Solution): the level has")));
}

TEST_F(Exports, ImportAndVerifyNameTagsIfThoseAreTheCause) {
  const std::string tagged = "#.$@$.#\nboxorder: 1 2\ngoalorder: 2 1\n\nSolution\n";
  const std::string file = folder.write("tags.sok", tagged + "LrR\n");
  EXPECT_THAT(runNudge({"verify", file}).out, HasSubstr("tags (boxorder, goalorder)"));
  EXPECT_THAT(importInto("data", file).out, HasSubstr("tags (boxorder, goalorder)"));
  EXPECT_THAT(runNudge({"verify", folder.write("short.sok", tagged + "L\n")}).out,
              Not(HasSubstr("tags")));
}

}  // namespace
}  // namespace nudge::test
