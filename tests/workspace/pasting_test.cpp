#include <gmock/gmock.h>

#include "files/collection_writing.h"
#include "record/progress_fixture.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

using Pasting = ProgressTest;

TEST_F(Pasting, BlamesTheMoveAtWhichMovesFromHereFail) {
  const auto workspace = launch();
  play(*workspace, "drrr");
  EXPECT_THAT(paste(*workspace, "llulll"), HasSubstr("move 5 ('l'): A wall is in the way"));
  EXPECT_EQ(played(*workspace), "drrrllul");
}

TEST_F(Pasting, BlamesTheMoveAtWhichAGameFromTheStartFails) {
  const auto workspace = launch();
  play(*workspace, "d");
  EXPECT_THAT(paste(*workspace, "drrd"), HasSubstr("move 4 ('d')"));
  EXPECT_EQ(played(*workspace), "drr");
  EXPECT_THAT(paste(*workspace, "dr"), HasSubstr("from the start"));
}

TEST_F(Pasting, TakesLevelsAndMovesOutOfCodeFences) {
  const auto workspace = launch();
  paste(*workspace, "```\nrR\n```\n");
  EXPECT_EQ(played(*workspace), "rR");
  EXPECT_EQ(paste(*workspace, bytesOf(reportFile("fenced-paste.txt"))), "Pasted 1 level");
  EXPECT_EQ(workspace->level().title, "");
  for (const char* pack : {"nudge:ice-floes.txt", "nudge:rail-lines.json"}) {
    const LevelRecord copied = loadCollection(pack).levels.at(0);
    paste(*workspace, "```text\n" + levelText(copied) + "```");
    EXPECT_EQ(workspace->level().setup->identity(), copied.setup->identity());
  }
}

}  // namespace
}  // namespace nudge::test
