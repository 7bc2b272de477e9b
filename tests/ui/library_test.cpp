#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

class LibraryWindowTest : public testing::Test {
 protected:
  LibraryWindowTest() {
    window.use("One|######|#@ $.#|######||Solution|rR||Два ## 100%s|#######|#@ $ .#|#######");
  }

  ScriptedWindow window;
};

TEST_F(LibraryWindowTest, ResumesOnTheNextLaunch) {
  window.after("key PageDown;key Right;key Right;key z");
  window.useArguments({});
  const Json resumed = window.after("key y");
  EXPECT_EQ(resumed["level"], 2);
  EXPECT_EQ(resumed["solution"], "rR");
}

TEST_F(LibraryWindowTest, BrowsesSearchesAndFindsTheNextUnsolved) {
  EXPECT_EQ(window.after("press Levels;press Search;type дВа;key Return")["level"], 2);
  EXPECT_EQ(
      window.after(
          "resize 480x800;touch-press Levels;touch-press Level 1;touch-drag 3,1 4,1")["solved"],
      true);
  EXPECT_EQ(window.after("resize 1280x720;key l;press Next unsolved")["level"], 2);
  EXPECT_EQ(window.after("key l;press The Cellar;press Level 3")["collection"], "The Cellar");
}

TEST_F(LibraryWindowTest, ScrollingAListByFingerChoosesNothing) {
  std::string levels;
  for (int i = 0; i < 200; ++i) levels += "#####|#@$.#|#####||";
  window.use(levels);
  EXPECT_EQ(window.after("key l;swipe Level 12 -400;sleep 0.2;key Escape")["level"], 1);
  EXPECT_THAT(window.run("key l;swipe Level 12 -400;press Level 1").errors,
              HasSubstr("a button in view"));
}

TEST_F(LibraryWindowTest, OpensByDialogAndByDrop) {
  window.folder().write("más/other.sok", "Collection: Other\n\n@$.");
  EXPECT_EQ(window.after("touch-press Menu;touch-press Files;touch-press Open…;touch-press "
                         "más;touch-press other.sok")["collection"],
            "Other");
  EXPECT_EQ(window.after("drop " + window.folder() / "más")["collection"], "más");
  EXPECT_THAT(window.after("drop " + window.folder().write("bad.txt", "no"))["message"],
              HasSubstr("bad.txt:1: no level"));
}

TEST_F(LibraryWindowTest, TypingInTheOpenDialogGoesToItsName) {
  window.folder().write("other.sok", "Collection: Other\n\n@$.");
  EXPECT_EQ(window.after("key ctrl+o;type o;type ther.sok;key Return")["collection"], "Other");
}

TEST_F(LibraryWindowTest, CopiesAndPastes) {
  EXPECT_EQ(window.after("key Right;clipboard r;key ctrl+v")["solution"], "rR");
  EXPECT_EQ(window.after("key ctrl+m;key r;key ctrl+v")["solution"], "rR");
  EXPECT_THAT(window.after("clipboard hello;key ctrl+v")["message"],
              HasSubstr("neither a board nor moves"));
  const Json pasted = window.after("key shift+z;key ctrl+shift+c;key ctrl+v");
  EXPECT_EQ(pasted["collection"], "Pasted levels");
  EXPECT_EQ(pasted["board"][1], "# @$.#");
  window.useArguments({});
  EXPECT_EQ(window.after("")["board"], pasted["board"]);
}

TEST_F(LibraryWindowTest, NamesBookmarksAndReplays) {
  EXPECT_EQ(window.after(
                "key Right;key b;press Lines;press Name Bookmark;wait;key ctrl+a;type 50% ##1;key "
                "Return;key Escape;key r;press Lines;press 50% ##1")["solution"],
            "r");
  EXPECT_EQ(window.after("key F4;press Replay Solution")["solved"], true);
}

TEST_F(LibraryWindowTest, ExportsSolutionsThatVerify) {
  window.after("key PageDown;drag 3,1 5,1;key ctrl+e;press Save");
  const Outcome verified =
      runNudge({"verify", window.folder() / "level with solutions.sok", "--json"});
  EXPECT_EQ(verified.exit, cli::Exit::Yes);
  EXPECT_EQ(verified.lines().size(), 2);
}

}  // namespace
}  // namespace nudge::test
