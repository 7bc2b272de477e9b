#include "search/latest.h"

#include <gmock/gmock.h>

#include <semaphore>

#include "play/session/searching.h"
#include "support/stand_ins.h"

namespace nudge::test {
namespace {

// Real threads, and a way to sleep until one of them wakes the window.
class LatestOnThreads : public testing::Test {
 protected:
  LatestOnThreads() {
    background.setWake([this] { wakes.release(); });
  }

  template <class Holder>
  auto awaitResultOf(Holder& holder) {
    while (!holder.get()) wakes.acquire();
    return *holder.take();
  }

  std::counting_semaphore<> wakes{0};
  std::counting_semaphore<> gate{0};
  Background background;
};

TEST_F(LatestOnThreads, WakesTheWindowAndHandsOverItsResultOnce) {
  Latest<std::thread::id> latest(background);
  latest.start([](Budget&) { return std::this_thread::get_id(); });
  EXPECT_NE(awaitResultOf(latest), std::this_thread::get_id());
  EXPECT_FALSE(latest.take());
  EXPECT_FALSE(latest.busy());
}

// If any call waited for the work that ignores its budget, this would never open the gate.
TEST_F(LatestOnThreads, NeverWaitsForStaleWorkAndNeverShowsItsResult) {
  const auto stubborn = [this](Budget&) {
    gate.acquire();
    return 1;
  };
  Latest<int>(background).start(stubborn);
  Latest<int, char> latest(background);
  latest.rekey('a');
  latest.start(stubborn);
  EXPECT_FALSE(latest.rekey('a'));
  EXPECT_TRUE(latest.rekey('b'));
  latest.start([](Budget&) { return 2; });
  EXPECT_FALSE(latest.get());
  gate.release(2);
  EXPECT_EQ(awaitResultOf(latest), 2);
}

TEST_F(LatestOnThreads, StillGivesWhatStoppedWorkHas) {
  Latest<int> latest(background);
  latest.start([](Budget& budget) {
    while (budget.spend()) {
    }
    return 3;
  });
  latest.stop();
  EXPECT_EQ(awaitResultOf(latest), 3);
}

TEST_F(LatestOnThreads, GivesItsFallbackWhenMemoryRunsOutAndPassesOnOtherErrors) {
  Latest<int> latest(background, 7);
  latest.start([](Budget&) -> int { throw std::bad_alloc(); });
  EXPECT_EQ(awaitResultOf(latest), 7);
  latest.start([](Budget&) -> int { throw std::logic_error("a fault"); });
  EXPECT_THROW(awaitResultOf(latest), std::logic_error);
}

TEST_F(LatestOnThreads, ASearchThatRunsOutOfMemoryGivesThatReason) {
  Latest<SearchResult> latest(background);
  startSearch(latest, [](Budget&, Trace*) -> Answer { throw std::bad_alloc(); });
  EXPECT_TRUE(awaitResultOf(latest).answer.ranOutOfMemory());
}

TEST(Latest, CancelsStaleWorkAndRunsOnlyTheLastOfAllThatCameMeanwhile) {
  InlineBackground background(InlineBackground::Jobs::Held);
  Latest<int> latest(background);
  std::vector<std::pair<int, bool>> runs;
  for (int number = 1; number <= 5; ++number) {
    latest.start([&runs, number](Budget& budget) {
      return runs.emplace_back(number, budget.exhausted()).first;
    });
  }
  while (!latest.get()) background.runNext();
  EXPECT_THAT(runs, testing::ElementsAre(std::pair(1, true), std::pair(5, false)));
  EXPECT_EQ(latest.peek(), 5);
}

TEST(StartSearch, AnswersAQuickSearchAtOnceAndStartsASlowOneOver) {
  InlineBackground background(InlineBackground::Jobs::Held);
  Latest<SearchResult> latest(background);
  startSearch(latest, always(Answer::impossible({Why::NoWay})));
  EXPECT_EQ(latest.take().value().answer.reason.why, Why::NoWay);

  startSearch(latest, [](Budget& budget, Trace*) {
    return budget.spend(1'000'000) ? Answer::success({}) : Answer::gaveUp();
  });
  EXPECT_FALSE(latest.take());
  background.runAll();
  EXPECT_TRUE(latest.take().value().answer.found());
}

}  // namespace
}  // namespace nudge::test
