#include "cli/progress_line.h"

#include <gtest/gtest.h>

#include <sstream>

namespace nudge::test {
namespace {

TEST(ProgressLine, CoversWhatItShowedWithoutEscapeCodes) {
  std::ostringstream terminal;
  {
    cli::ProgressLine line(terminal);
    line.show("10 of 12");
    line.show("done");
  }
  EXPECT_EQ(terminal.str(), "10 of 12\rdone    \r        \r");
}

}  // namespace
}  // namespace nudge::test
