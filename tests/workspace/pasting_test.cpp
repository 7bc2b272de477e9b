#include "ui/actions/pasting.h"

#include <gmock/gmock.h>

#include "files/collection_writing.h"
#include "record/progress_fixture.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

using Pasting = ProgressTest;

TEST_F(Pasting, BlamesTheMoveAtWhichMovesFromHereFail) {
  const auto workspace = launch();
  workspace->play("drrr");
  EXPECT_THAT(ui::paste(workspace->current(), "llulll"),
              HasSubstr("move 5 ('l'): A wall is in the way"));
  EXPECT_EQ(played(*workspace), "drrrllul");
}

TEST_F(Pasting, BlamesTheMoveAtWhichAGameFromTheStartFails) {
  const auto workspace = launch();
  workspace->play("d");
  EXPECT_THAT(ui::paste(workspace->current(), "drrd"), HasSubstr("move 4 ('d')"));
  EXPECT_EQ(played(*workspace), "drr");
  EXPECT_THAT(ui::paste(workspace->current(), "dr"), HasSubstr("from the start"));
}

TEST_F(Pasting, TakesLevelsAndMovesOutOfCodeFences) {
  const auto workspace = launch();
  ui::paste(workspace->current(), "```\nrR\n```\n");
  EXPECT_EQ(played(*workspace), "rR");
  EXPECT_EQ(ui::paste(workspace->current(), bytesOf(reportFile("fenced-paste.txt"))),
            "Pasted 1 level");
  EXPECT_EQ(workspace->current().level().title, "");
  for (const char* pack : {"nudge:ice-floes.txt", "nudge:rail-lines.json"}) {
    const LevelRecord copied = loadCollection(pack).levels.at(0);
    ui::paste(workspace->current(), "```text\n" + levelText(copied) + "```");
    EXPECT_EQ(workspace->current().level().setup->identity(), copied.setup->identity());
  }
}

}  // namespace
}  // namespace nudge::test
