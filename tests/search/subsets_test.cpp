#include "search/subsets.h"

#include <gmock/gmock.h>

#include <bit>

#include "support/boards.h"

namespace nudge::test {
namespace {

using Items = std::vector<int>;
constexpr int kItems = 8;

std::vector<Items> randomSets(Random& random) {
  std::vector<Items> sets(1 + below(random, 6));
  for (Items& set : sets) {
    for (int count = below(random, 3); count >= 0; --count) set.push_back(below(random, kItems));
  }
  return sets;
}

bool hitsAll(std::span<const int> items, const std::vector<Items>& sets) {
  return std::ranges::all_of(
      sets, [&](const Items& set) { return std::ranges::find_first_of(set, items) != set.end(); });
}

TEST(Subsets, AMinimalOneSufficesAndHasNothingToSpare) {
  Random random(5);
  const Items all{0, 1, 2, 3, 4, 5, 6, 7};
  for (int round = 0; round < 300; ++round) {
    const std::vector<Items> sets = randomSets(random);
    const Items found =
        minimalSubset<int>(all, [&](std::span<const int> some) { return hitsAll(some, sets); });
    ASSERT_TRUE(hitsAll(found, sets));
    for (const int item : found) {
      Items fewer = found;
      std::erase(fewer, item);
      ASSERT_FALSE(hitsAll(fewer, sets));
    }
  }
}

TEST(Subsets, TheSmallestHittingSetIsAsSmallAsAnyOfAllSubsets) {
  Random random(6);
  for (int round = 0; round < 300; ++round) {
    const std::vector<Items> sets = randomSets(random);
    std::size_t fewest = kItems;
    for (unsigned bits = 0; bits < 1U << kItems; ++bits) {
      Items some;
      for (unsigned rest = bits; rest != 0; rest &= rest - 1)
        some.push_back(std::countr_zero(rest));
      if (hitsAll(some, sets)) fewest = std::min(fewest, some.size());
    }
    Budget unlimited;
    ASSERT_FALSE(smallestHittingSet(sets, fewest, unlimited));
    const Items found = smallestHittingSet(sets, fewest + 1, unlimited).value();
    ASSERT_TRUE(hitsAll(found, sets));
    ASSERT_EQ(found.size(), fewest);
  }
}

}  // namespace
}  // namespace nudge::test
