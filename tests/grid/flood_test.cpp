#include "grid/flood.h"

#include <gmock/gmock.h>

#include "grid/grid.h"

namespace nudge {
namespace {

using testing::ElementsAre;

// One row of cells, with a wall in column 4.
class FloodOnRow : public testing::Test {
 protected:
  Cell at(int column) const { return grid_.cellAt({column, 0}); }
  const Grid& grid() const { return grid_; }
  auto isFloor() const {
    return
        [this](Cell cell) { return grid_.size().contains(grid_.pointOf(cell)) && cell != at(4); };
  }

 private:
  Grid grid_{Tiling::Square, {7, 1}};
};

TEST_F(FloodOnRow, GivesEachPlaceOneTurn) {
  Flood<Cell> flood(grid().cellCount(), {at(2), at(2)});
  EXPECT_EQ(flood.next(), at(2));
  EXPECT_FALSE(flood.add(at(2)));
  EXPECT_EQ(flood.next(), std::nullopt);
  EXPECT_TRUE(flood.add(at(0)));
  EXPECT_EQ(flood.next(), at(0));
}

TEST_F(FloodOnRow, SpreadsNearestFirstAndGoesOnFromANewSeed) {
  Flood<Cell> flood(grid().cellCount(), {at(2)});
  flood.spread(grid(), isFloor());
  EXPECT_THAT(flood.places(), ElementsAre(at(2), at(1), at(3), at(0)));
  EXPECT_FALSE(flood.has(at(5)));
  flood.add(at(6));
  flood.spread(grid(), isFloor());
  EXPECT_TRUE(flood.has(at(5)));
}

TEST_F(FloodOnRow, StartsAfreshOnceCleared) {
  Flood<Cell> flood(grid().cellCount(), {at(2)});
  flood.spread(grid(), isFloor());
  flood.clear();
  EXPECT_TRUE(flood.add(at(1)));
  EXPECT_EQ(flood.next(), at(1));
  EXPECT_THAT(flood.places(), ElementsAre(at(1)));
}

TEST_F(FloodOnRow, FindsTheStepIntoAnArea) {
  CellMap<bool> area(grid().cellCount());
  area[at(0)] = area[at(1)] = true;
  EXPECT_EQ(grid().stepInto(area, at(3), isFloor()), std::pair(at(2), at(1)));
  EXPECT_EQ(grid().stepInto(area, at(6), isFloor()), std::pair(Cell::None, Cell::None));
}

}  // namespace
}  // namespace nudge
