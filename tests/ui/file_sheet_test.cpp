#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

class ChoosingFiles : public testing::Test {
 protected:
  ChoosingFiles() { window.use("######|#@$ .#|######"); }

  bool isThere(const std::string& name) const {
    return std::filesystem::exists(window.folder() / name);
  }

  ScriptedWindow window;
};

TEST_F(ChoosingFiles, TakesADoubleClickOnAFolderForOneClick) {
  window.folder().write("a pack/first.sok", "First\n#####\n#@$.#\n#####\n");
  window.folder().write("a pack/second.sok", "Second\n#####\n#.$@#\n#####\n");
  EXPECT_EQ(window.after("key ctrl+o;double-press a pack;press second.sok")["title"], "Second");
}

TEST_F(ChoosingFiles, CountsBothClicksOnAButtonThatStays) {
  EXPECT_EQ(window.after("key Right;key Left;key Right;double-press Undo")["moves"], 1);
}

TEST_F(ChoosingFiles, OpensAPathInQuotes) {
  const std::string file = window.folder().write("a b.sok", "Quoted\n#####\n#@$.#\n#####\n");
  EXPECT_EQ(window.after("key ctrl+o;type \"" + file + "\";key Return")["title"], "Quoted");
}

TEST_F(ChoosingFiles, TypesOverTheSuggestedNameWhateverWasTypedBefore) {
  window.after("key ctrl+o;type level.xsb;key Return;wait;key ctrl+e;type mine;key Return;wait");
  EXPECT_TRUE(isThere("mine.sok"));
}

TEST_F(ChoosingFiles, SavesUnderTheSuggestedNameOnEnter) {
  window.after("key ctrl+e;key Return;wait");
  EXPECT_TRUE(isThere("level with solutions.sok"));
}

TEST_F(ChoosingFiles, LeavesEnterToTheRowThatTheKeysAreOn) {
  const Json state = window.after("key ctrl+e;key Down;key Down;key Up;key Return");
  EXPECT_THAT(state["controls"], testing::Contains("Save"));
  EXPECT_THAT(state["controls"], testing::Not(testing::Contains("level.xsb")))
      << "Another folder is in view";
  EXPECT_FALSE(isThere("level with solutions.sok"));
}

}  // namespace
}  // namespace nudge::test
