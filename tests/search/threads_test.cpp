#include "search/threads.h"

#include <gmock/gmock.h>

#include <latch>
#include <thread>

namespace nudge::test {
namespace {

TEST(RunInOrder, KeepsTheOrderWhenALaterJobEndsFirst) {
  std::latch secondHasEnded(1);
  std::vector<std::size_t> order;
  Budget unlimited;
  runInOrder(4, 2, unlimited, [&](std::size_t number, Budget& /*own*/) {
    if (number == 0) secondHasEnded.wait();
    if (number == 2) secondHasEnded.count_down();
    return [&, number] { return order.push_back(number), true; };
  });
  EXPECT_THAT(order, testing::ElementsAre(0, 1, 2, 3));
}

// All but the first job go on until they are cancelled.
void runUntilTheFirstSequel(const Sequel& first) {
  Budget unlimited;
  runInOrder(SIZE_MAX, 3, unlimited, [&](std::size_t number, Budget& own) -> Sequel {
    if (number == 0) return first;
    while (!own.exhausted()) std::this_thread::yield();
    return [] { return ADD_FAILURE() << "a cancelled job has had its sequel", true; };
  });
}

TEST(RunInOrder, CancelsTheOtherJobsWhenASequelStopsOrThrows) {
  runUntilTheFirstSequel([] { return false; });
  EXPECT_THROW(runUntilTheFirstSequel([]() -> bool { throw std::range_error("no level"); }),
               std::range_error);
}

}  // namespace
}  // namespace nudge::test
