#include "ui/widgets/callout.h"

#include <gtest/gtest.h>

namespace nudge::test {
namespace {

// A column of cells, 50 pixels each, in a view ten cells high.
Rect placeAmongRows(std::initializer_list<float> rows) {
  std::vector<Rect> subjects;
  for (const float row : rows) subjects.push_back(Rect::at({200, 50 * row}, {50, 50}));
  return ui::placeClearOf(subjects, {200, 30}, Rect::at({}, {500, 500}));
}

TEST(ACallout, GoesAboveItsCellOrBelowOneAtTheTop) {
  EXPECT_NEAR(placeAmongRows({4}).max.y, 200, 2);
  EXPECT_NEAR(placeAmongRows({0}).min.y, 50, 2);
}

TEST(ACallout, TakesTheNearestPlaceThatCoversNothingItIsAbout) {
  EXPECT_NEAR(placeAmongRows({4, 3}).min.y, 250, 2);
  EXPECT_NEAR(placeAmongRows({9, 8, 1, 0}).max.y, 400, 2);
}

TEST(ACallout, SparesItsOwnCellWhereItHasToCoverSome) {
  const Rect place = placeAmongRows({0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  EXPECT_GE(place.min.y, 50);
  EXPECT_LE(place.max.y, 500);
}

}  // namespace
}  // namespace nudge::test
