#include <gmock/gmock.h>

#include <set>
#include <thread>

#include "play/session/task.h"
#include "search/bucket_queue.h"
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

TEST(Task, AnswersAQuickSearchAtOnce) {
  Task task([](Budget&, Trace*) { return Answer::impossible("no"); });
  EXPECT_EQ(task.take()->answer.reason, "no");
  EXPECT_FALSE(task.take());
}

TEST(Task, MovesASlowSearchToAnotherThreadAndCancelsIt) {
  std::atomic<std::thread::id> lastThread;
  std::atomic<int> endings = 0;
  {
    Task task(
        [&](Budget& budget, Trace*) {
          lastThread = std::this_thread::get_id();
          while (budget.spend()) {
          }
          ++endings;
          return Answer::gaveUp();
        },
        Task::Recording::Off, {.work = 10});
    EXPECT_FALSE(task.take());
  }
  EXPECT_EQ(endings, 2);
  EXPECT_NE(lastThread, std::this_thread::get_id());
}

}  // namespace
}  // namespace nudge::test
