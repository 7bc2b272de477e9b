// The real program, as another program starts it.
#include "support/program.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace nudge::test {
namespace {

TEST(TheProgram, TakesUnicodeArgumentsAndPrintsUtf8) {
  const ScratchFolder folder;
  const std::string file = folder.write("倉庫 📦.sok", "Задача\n\n#####\n#@$.#\n#####\n");
  Process nudge(programPath(), {"list", file, "--json"});
  const std::string line = nudge.readLine().value_or("");
  EXPECT_THAT(line, testing::EndsWith("}"));
  EXPECT_EQ(Json::parse(line)["title"], "Задача");
  EXPECT_EQ(nudge.finish(), 0);
}

TEST(TheProgram, ReturnsItsExitCodes) {
  const ScratchFolder folder;
  const std::string lost = folder.write("lost.xsb", "#####\n#$@.#\n#####\n");
  EXPECT_EQ(Process(programPath(), {"solve", lost}).finish(), 1);
  EXPECT_EQ(Process(programPath(), {"solve", folder / "missing.xsb"}).finish(), 2);
}

}  // namespace
}  // namespace nudge::test
