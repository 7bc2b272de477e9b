#include "search/bucket_queue.h"

#include <gmock/gmock.h>

#include <set>

#include "search/budget.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

TEST(BucketQueue, ServesTheLowestPriorityAndThenTheNewest) {
  Random random(1);
  BucketQueue queue;
  std::set<std::pair<std::uint64_t, std::int64_t>> expected;
  std::uint64_t floor = 0;
  for (int round = 0; round < 5000; ++round) {
    for (int i = 1 + below(random, 2); i > 0; --i) {
      const std::uint64_t priority =
          floor + (std::uint64_t{random() % 300 / 100 * 70} << 32) + random() % 3;
      expected.emplace(priority, -std::int64_t{queue.push(priority)});
    }
    const auto [priority, item] = expected.extract(expected.begin()).value();
    ASSERT_EQ(queue.pop(), -item);
    floor = priority;
  }
}

}  // namespace
}  // namespace nudge::test
