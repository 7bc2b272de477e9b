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
    EXPECT_NO_THROW(checkArchiveReader(bytesOf(entry.path()))) << entry.path();
    EXPECT_NO_THROW(checkSkinReader(bytesOf(entry.path()))) << entry.path();
    ++checked;
  }
  EXPECT_GT(checked, 3);
}

TEST(FuzzInputs, SeedsGetPastTheFirstChecks) {
  const auto seed = [](const char* name) {
    return bytesOf(inSourceTree("tests/fuzz/inputs") / name);
  };
  for (const char* name : {"seed.zip", "seed.7z", "seed.tar"})
    EXPECT_EQ(checkArchiveReader(seed(name)), 2) << name;
  for (const char* name : {"seed-skin.png", "seed-skin.bmp", "seed-skin.jpg"})
    EXPECT_TRUE(checkSkinReader(seed(name))) << name;
}

}  // namespace
}  // namespace nudge::test
