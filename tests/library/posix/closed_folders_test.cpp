#include <gmock/gmock.h>
#include <unistd.h>

#include "files/gathering.h"
#include "support/places.h"

namespace nudge::test {
namespace {

// Permissions do not hold for root, so that a test which runs as root becomes nobody meanwhile.
class ClosedFolder : public testing::Test {
 protected:
  using Permissions = std::filesystem::perms;

  void SetUp() override {
    constexpr uid_t kNobody = 65534;
    folder.write("set/a.xsb", "#@$.#");
    folder.write("set/inner/closed/b.xsb", "#@$ .#");
    std::filesystem::permissions(folder.path(), Permissions::all);
    std::filesystem::permissions(folder / "set/inner/closed", Permissions::none);
    if (user_ == 0 && seteuid(kNobody) != 0) GTEST_SKIP() << "there is no other user to become";
  }

  void TearDown() override {
    ASSERT_EQ(seteuid(user_), 0);
    std::filesystem::permissions(folder / "set/inner/closed", Permissions::owner_all);
  }

  ScratchFolder folder;

 private:
  uid_t user_ = geteuid();
};

TEST_F(ClosedFolder, IsNamedWhenTheOneAroundItIsOpenedOrGathered) {
  const auto named = testing::HasSubstr("closed: cannot read the folder");
  const Collection opened = loadCollection(folder / "set");
  EXPECT_EQ(opened.levels.size(), 1);
  EXPECT_THAT(opened.warnings, testing::ElementsAre(named));

  Budget unlimited;
  const auto gather = [&](const char* name) {
    return gatherCollections(folder / name, {}, {unlimited}, [](const Gathered&) {});
  };
  EXPECT_THAT(gather("set"), testing::ElementsAre(named));
  EXPECT_THAT([&] { gather("set/inner"); }, testing::ThrowsMessage<InputError>(named));
  EXPECT_THAT([&] { loadCollection(folder / "set/inner"); },
              testing::ThrowsMessage<InputError>(named));
}

}  // namespace
}  // namespace nudge::test
