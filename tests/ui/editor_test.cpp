#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "files/collection_files.h"
#include "support/boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

class EditorWindowTest : public testing::Test {
 protected:
  EditorWindowTest() {
    window.use(
        ":: a hidden remark|Collection: Mine|About the set||First|######|#@$ .#|######|A "
        "note||Solution|RR||Second|######|#@x$.#|######",
        "mine.sok");
  }

  static std::string draftIn(const Json& state) {
    return pictureOf(state["draft"].get<std::vector<std::string>>());
  }

  ScriptedWindow window;
};

TEST_F(EditorWindowTest, DrawsALevelByTouchSavesReopensAndWinsIt) {
  const auto states = window.states(
      "resize 480x800;touch-press Menu;touch-press Files;touch-press New level…;touch-press "
      "Squares;touch-press "
      "Pusher;touch 3,3;wait;state;"
      "touch-press Wall;touch-press Rectangle;touch-drag 2,2 7,5;touch-press Draw;touch-press "
      "Crate;touch 4,3;touch-press Goal;touch 6,3;wait;state;"
      "touch-press Rename;wait;type Mine 100%;key Return;touch-press Save;touch-press "
      "Save;touch-press Done");
  EXPECT_EQ(states[0]["message"], "The level has no crates. The walls leak at 0,0.");
  EXPECT_EQ(states[1]["message"], "Ready to test.");

  window.useArguments({window.folder() / "My levels.sok"});
  const Json won = window.after("drag 2,1 4,1");
  EXPECT_EQ(won["title"], "Mine 100%");
  EXPECT_EQ(won["solved"], true);
  EXPECT_EQ(won["draft"], nullptr);
}

TEST_F(EditorWindowTest, ReplacesOneLevelAndHarmsNothingElse) {
  window.after("key e;key h;press Save;press Replace;press Done");
  const std::string file = window.folder() / "mine.sok";
  EXPECT_THAT(bytesOf(file), testing::AllOf(HasSubstr(":: a hidden remark"),
                                            HasSubstr("About the set"), HasSubstr("#@x$.#")));
  const Collection saved = loadCollection(file);
  ASSERT_EQ(saved.levels.size(), 2);
  EXPECT_EQ(pictureOf(saved.levels[0].setup->rows()), "######|#.-$@#|######");
  EXPECT_EQ(saved.levels[0].notes, "A note");
  EXPECT_EQ(saved.levels[0].games.at(0).moves, "LL");
}

TEST_F(EditorWindowTest, SelectsMovesCopiesAndUndoes) {
  const auto states = window.states(
      "key e;press Select;drag 1,1 2,1;drag 1,1 2,1;state;press Copy;click 4,2;press "
      "Paste;state;press Undo;press Undo;state");
  EXPECT_EQ(draftIn(states[0]), "######|#-@$.#|######");
  EXPECT_EQ(draftIn(states[1]), "######|#-@$.#|####@$");
  EXPECT_EQ(draftIn(states[2]), "######|#@$-.#|######");
}

TEST_F(EditorWindowTest, TagsAndResizes) {
  const auto states = window.states(
      "key e;press Tag;click 2,1;wait;state;click 4,1;key b;press Add top;press Remove right;press "
      "Close;wait;state");
  EXPECT_EQ(states[0]["message"], "Tag 1 is on 1 crate but 0 goals.");
  EXPECT_EQ(draftIn(states[1]), "-----|#####|#@$-.|#####");
}

TEST_F(EditorWindowTest, TestPlaysAndComesBackWithoutTouchingProgress) {
  const auto states = window.states(
      "key e;press Test;drag 2,1 4,1;wait;state;press Back to editor;state;press Done;state");
  EXPECT_EQ(states[0]["solved"], true);
  EXPECT_EQ(draftIn(states[1]), "######|#@$-.#|######");
  EXPECT_EQ(states[2]["moves"], 0);
  const Json record = runNudge({"progress", window.folder() / "mine.sok", "--level", "1", "--json",
                                "--data-dir", window.folder() / "data"})
                          .lines()
                          .at(0);
  EXPECT_EQ(record["solved"], false);
  EXPECT_EQ(record["solutions"], Json::array());
}

TEST_F(EditorWindowTest, UnsavedWorkSurvivesACrash) {
  {
    WindowProcess process({window.folder() / "mine.sok", "--data-dir", window.folder() / "data"});
    process.send("key e;click 3,1;wait");
    process.state();
  }
  window.useArguments({});
  EXPECT_EQ(draftIn(window.after("")), "######|#@$#.#|######");
  window.after("press Done;press Discard");
  EXPECT_EQ(window.after("")["draft"], nullptr);
}

TEST(VariantsInTheWindow, EveryTilingIsPlayedByPointingAndByKey) {
  for (const auto& [level, byTouch, byKeys] :
       {std::tuple("@ - -| $ - -|- . -|Game: Hexoban", "touch-drag 0,1 1,2", "key s"),
        std::tuple("@$#|#.#|Game: Trioban", "touch-drag 1,0 1,1", "key Down"),
        std::tuple("##.|#$#|@##|Game: Octoban", "touch-drag 1,1 2,0", "key w")}) {
    ScriptedWindow window;
    window.use(level);
    EXPECT_EQ(window.after(byTouch)["solved"], true) << level;
    const auto states = window.states(std::string("key r;state;") + byKeys + ";wait;state");
    EXPECT_EQ(states[0]["solved"], false) << level;
    EXPECT_EQ(states[1]["solved"], true) << level;
  }
}

TEST(VariantsInTheWindow, ThePlayerCorrectsTheTilingForGood) {
  ScriptedWindow window;
  window.use("#####|#@$##|##.##|#####");
  EXPECT_EQ(window.after("key g;press Triangles;drag 2,1 2,2")["solved"], true);
  EXPECT_EQ(window.after("")["solved"], true);
}

TEST(VariantsInTheWindow, AnotherPusherTakesOverByTapOrKey) {
  ScriptedWindow window;
  window.use("@$.#.$@");
  EXPECT_EQ(window.after("touch 6,0;key Left;key Tab;key Right")["solution"], "{rrrrrr}L{lllll}R");
}

TEST(VariantsInTheWindow, AReverseWinIsKeptAsAForwardSolution) {
  ScriptedWindow window;
  window.use("#######|#@ $ .#|#######");
  const auto states = window.states(
      "press Reverse;touch 5,1;touch 3,1;wait;state;key F4;press Best by "
      "moves;wait;state");
  EXPECT_EQ(states[0]["solution"], "[]rrrLL");
  EXPECT_EQ(states[1]["solution"], "rRR");
}

}  // namespace
}  // namespace nudge::test
