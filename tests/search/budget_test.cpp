#include "search/budget.h"

#include <gmock/gmock.h>

#include "crates/solve/solver.h"
#include "files/collection_files.h"
#include "search/threads.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

std::uint64_t spendAll(Budget& budget) {
  const std::uint64_t before = budget.meter().reading();
  while (budget.spend()) {
  }
  return budget.meter().reading() - before;
}

auto isAbout(std::uint64_t limit) {
  return testing::AllOf(testing::Ge(limit), testing::Lt(limit + Budget::kWorkBetweenChecks));
}

TEST(Budget, EndsAtItsWorkAndStaysEnded) {
  Budget budget({.work = 10'000});
  EXPECT_TRUE(budget.spend(9'999));
  EXPECT_FALSE(budget.exhausted());
  budget.meter().charge(1);
  EXPECT_TRUE(budget.exhausted());
  EXPECT_LE(spendAll(budget), Budget::kWorkBetweenChecks);
  EXPECT_FALSE(budget.allowsMore());
}

TEST(Budget, IsChargedWhatItsBranchesSpend) {
  Budget budget({.work = 100'000});
  {
    const Budget middle = budget.branch({});
    Budget part = middle.branch({.work = 30'000});
    EXPECT_THAT(spendAll(part), isAbout(30'000));
    EXPECT_FALSE(middle.exhausted());
  }
  EXPECT_THAT(100'000 - budget.workLeft(), isAbout(30'000));
  Budget greedy = budget.branch({.work = 500'000});
  spendAll(greedy);
  EXPECT_THAT(budget.meter().reading(), isAbout(100'000));
  EXPECT_TRUE(budget.exhausted());
}

TEST(Budget, SharesWhatIsLeft) {
  Budget budget({.work = 100'000});
  budget.spend(40'000);
  EXPECT_EQ(budget.share(3).workLeft(), 20'000);
  EXPECT_FALSE(Budget().share(3).exhausted());
}

TEST(Budget, PassesItsDeadlineDownButNotUp) {
  const Budget late({.time = Budget::Seconds(0)});
  EXPECT_TRUE(late.branch({.time = std::chrono::hours(1)}).exhausted());
  EXPECT_TRUE(late.share(2).exhausted());
  EXPECT_TRUE(late.branchForThread(1000).exhausted());
  const Budget unlimited;
  EXPECT_TRUE(unlimited.branch({.time = Budget::Seconds(0)}).exhausted());
  EXPECT_FALSE(unlimited.exhausted());
}

TEST(Budget, PassesACancelDownButNotUp) {
  const Budget root;
  Budget middle = root.branch({});
  const Budget leaf = middle.branchForThread(1000);
  middle.cancel();
  EXPECT_TRUE(leaf.exhausted());
  EXPECT_FALSE(root.exhausted());
}

TEST(Budget, IsDividedAmongThreadsAndChargedForThemAll) {
  Budget budget({.work = 90'000});
  std::array<std::uint64_t, 3> spent{};
  runOnThreads(spent.size(), budget,
               [&](std::size_t number, Budget& own) { spent.at(number) = spendAll(own); });
  EXPECT_THAT(spent, testing::Each(isAbout(30'000)));
  EXPECT_EQ(budget.meter().reading(), spent[0] + spent[1] + spent[2]);
}

TEST(Budget, LimitsTheWorkOfTheSolver) {
  constexpr std::uint64_t kWork = 400'000;
  const auto game = loadCollection("nudge:bench.sok").levels.at(14).setup->start(PlayMode::Forward);
  for (const std::size_t threads : {1, 2}) {
    Budget budget({.work = kWork});
    EXPECT_EQ(solve(crates::positionOf(*game), {.threads = threads}, budget).verdict,
              Verdict::GaveUp);
    EXPECT_THAT(budget.meter().reading(),
                testing::AllOf(testing::Ge(kWork), testing::Lt(3 * kWork)));
  }
}

}  // namespace
}  // namespace nudge::test
