#include <gmock/gmock.h>

#include "support/parser_checks.h"
#include "support/places.h"

namespace nudge::test {
namespace {

TEST(FuzzInputs, SeedsAndFindingsPass) {
  int checked = 0;
  for (const auto& entry : std::filesystem::directory_iterator(inSourceTree("tests/fuzz/inputs"))) {
    EXPECT_NO_THROW(checkCollectionParsers(bytesOf(entry.path()))) << entry.path();
    EXPECT_NO_THROW(checkMoveParser(bytesOf(entry.path()))) << entry.path();
    ++checked;
  }
  EXPECT_GT(checked, 3);
}

}  // namespace
}  // namespace nudge::test
