#include "crates/state/position_pool.h"

#include <gmock/gmock.h>

namespace nudge::crates {
namespace {

using testing::ElementsAreArray;

std::vector<Spot> positionNumber(std::size_t number, std::size_t width) {
  std::vector<Spot> spots(width);
  for (std::size_t crate = 0; crate < width; ++crate)
    spots[crate] = static_cast<Spot>(number + crate);
  return spots;
}

TEST(PositionPool, GivesBackEveryPositionWhereItWasPut) {
  for (const std::size_t width : {1, 3, 100, 5000}) {
    const std::size_t count = 2 + 20'000 / width;
    PositionPool pool(width);
    const Spot* first = pool[pool.add(positionNumber(0, width))].data();
    for (PositionPool::Index index = 1; index < count; ++index)
      ASSERT_EQ(pool.add(positionNumber(index, width)), index);
    for (PositionPool::Index index = 0; index < count; ++index)
      ASSERT_THAT(pool[index], ElementsAreArray(positionNumber(index, width)));
    EXPECT_EQ(pool[0].data(), first);
    EXPECT_EQ(pool.bytes(), count * width * sizeof(Spot));
  }
}

TEST(PositionPool, StoresChosenCratesAndStartsAfreshOnceCleared) {
  PositionPool pool(2);
  pool.add(positionNumber(1, 2));
  pool.clear();
  EXPECT_EQ(pool.addSome(positionNumber(10, 4), std::vector<CrateIndex>{3, 0}), 0U);
  EXPECT_THAT(pool[0], ElementsAreArray({Spot{13}, Spot{10}}));
}

}  // namespace
}  // namespace nudge::crates
