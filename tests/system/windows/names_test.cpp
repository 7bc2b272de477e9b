#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

// On NTFS, a colon would put the levels into a hidden part of another file.
TEST(WindowsNames, AreRefusedWithTheRule) {
  const ScratchFolder folder;
  const std::string level = folder.write("level.xsb", "#####\n#@$.#\n#####\n");
  for (const std::string name : {"Set 1: easy.sok", "Why?.sok", "nul.sok"}) {
    EXPECT_THAT(runNudge({"convert", level, folder / name}).errors,
                HasSubstr("a file's name may not hold"));
  }
}

TEST(WindowsNames, LeadToADriveBeforeAFileIsSaved) {
  ScriptedWindow window;
  window.use("#####|#@$.#|#####");
  EXPECT_EQ(window.after("key ctrl+e;type C:;key Return;press Parent folder;type a.sok;"
                         "key Return")["message"],
            "Choose a drive first");
}

}  // namespace
}  // namespace nudge::test
