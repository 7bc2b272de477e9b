#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/patterned_boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

class RunningOutTest : public testing::Test {
 protected:
  ScratchFolder folder;
  std::string level = folder.write("huge.xsb", hugeHall());
};

TEST_F(RunningOutTest, TooLittleMemoryForTheTablesIsTheReasonGiven) {
  const Outcome outcome = runNudge({"solve", level, "--memory", "16", "--json"});
  EXPECT_EQ(outcome.exit, cli::Exit::No);
  EXPECT_EQ(outcome.lines().at(0)["status"], "gave-up");
  EXPECT_THAT(outcome.lines().at(0)["reason"].get<std::string>(), HasSubstr("memory"));
}

TEST_F(RunningOutTest, ThemesThatCannotBeCombinedEndInAMessage) {
  const Outcome outcome = runNudge({"generate", "rails", "--seed", "1", "--difficulty", "1",
                                    "--theme", "order+decoy+depot", "-o", folder / "a.json"});
  EXPECT_EQ(outcome.exit, cli::Exit::BadInput);
  EXPECT_THAT(outcome.errors, HasSubstr("no level was found that needs 'order+decoy+depot'"));
}

}  // namespace
}  // namespace nudge::test
