#include "search/branch.h"

#include <gmock/gmock.h>

#include <cstdint>

namespace nudge {
namespace {

TEST(BranchOf, LeadsDownFromBelowTheRoot) {
  struct Node {
    std::uint32_t parent;
  };
  const std::vector<Node> nodes{{UINT32_MAX}, {0}, {0}, {2}};
  EXPECT_THAT(branchOf(nodes, 3U), testing::ElementsAre(2, 3));
  EXPECT_THAT(branchOf(nodes, 0U), testing::IsEmpty());
  EXPECT_THAT(branchOf(nodes, 3U, UINT32_MAX), testing::ElementsAre(0, 2, 3));
}

}  // namespace
}  // namespace nudge
