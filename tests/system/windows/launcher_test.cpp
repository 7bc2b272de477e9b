#include <gmock/gmock.h>

#include "support/program.h"

namespace nudge::test {
namespace {

TEST(TheLauncher, PassesOnArgumentsInputOutputAndTheExitCode) {
  const ScratchFolder folder;
  const std::string level = folder.write("уровень 1.xsb", "#####\n#@$.#\n#####\n");
  useNoDisplay();
  Process nudge(programPath().replace_extension(".com"),
                {level, "--data-dir", folder / "data", "--script", "-"});
  nudge.write("key Right\r\nwait\r\nstate\r\nnonsense\r\n");
  EXPECT_THAT(nudge.readLine().value_or(""), testing::HasSubstr(R"("solved":true)"));
  EXPECT_EQ(nudge.finish(), 2);
}

}  // namespace
}  // namespace nudge::test
