#include "search/key_table.h"

#include <gmock/gmock.h>

#include <map>

#include "base/dice.h"

namespace nudge::test {
namespace {

TEST(KeyOfWords, DependsOnEveryWordAndOnTheirOrder) {
  using Words = std::vector<std::uint64_t>;
  EXPECT_NE(keyOfWords(Words{1, 2}), keyOfWords(Words{2, 1}));
  EXPECT_NE(keyOfWords(Words{1, 2}) >> 32, keyOfWords(Words{1, 3}) >> 32);
}

TEST(KeyTable, AgreesWithAMapAsItGrows) {
  Dice dice(16);
  KeyTable table;
  std::map<std::uint64_t, KeyTable::Value> expected;
  for (KeyTable::Value value = 0; value < 20'000; ++value) {
    // From few enough keys that many come up twice.
    const std::uint64_t key = Dice(dice.below(15'000)).next();
    ASSERT_EQ(table.find(key).has_value(), expected.contains(key));
    const auto [stored, isNew] = table.insert(key, value);
    ASSERT_EQ(isNew, expected.emplace(key, value).second);
    ASSERT_EQ(stored, expected[key]);
  }
  EXPECT_EQ(table.size(), expected.size());
  for (const auto& [key, value] : expected) ASSERT_EQ(table.find(key), value);
}

// The upper half of a key picks its slot, and these all pick the last one.
TEST(KeyTable, TellsApartKeysThatCollideAtItsEnd) {
  KeyTable table;
  for (KeyTable::Value low = 0; low < 200; ++low) table.insert(UINT64_MAX - low, low);
  for (KeyTable::Value low = 0; low < 200; ++low) ASSERT_EQ(table.find(UINT64_MAX - low), low);
  EXPECT_EQ(table.find(UINT64_MAX - 200), std::nullopt);
}

TEST(KeyTable, HoldsTheKeyZeroAndLetsAValueBeChanged) {
  KeyTable table;
  EXPECT_EQ(table.find(0), std::nullopt);
  table.insert(0, 0).first += 7;
  EXPECT_EQ(table.find(0), 7);
}

TEST(KeyTable, IsEmptyAndSmallAgainOnceCleared) {
  KeyTable table;
  const std::size_t firstBytes = table.bytes();
  Dice dice(1);
  for (int i = 0; i < 1000; ++i) table.insert(dice.next(), 1);
  EXPECT_GT(table.bytes(), firstBytes);
  table.clear();
  EXPECT_EQ(table.size(), 0);
  EXPECT_EQ(table.bytes(), firstBytes);
  EXPECT_EQ(table.find(Dice(1).next()), std::nullopt);
}

}  // namespace
}  // namespace nudge::test
