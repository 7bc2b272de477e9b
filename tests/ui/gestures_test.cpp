#include "ui/input/gestures.h"

#include <gmock/gmock.h>

#include "base/overloaded.h"

namespace nudge::test {
namespace {

using Touch = ui::PointerEvent::Kind;

class GesturesTest : public testing::Test {
 protected:
  void finger(Touch kind, int id, Vec2 at, double time = 0) {
    const auto nameOfDrag = [](const ui::gesture::Drag& drag) {
      return std::array{"begin ", "", "end ", "cancel "}[static_cast<std::size_t>(drag.phase)];
    };
    for (const ui::Gesture& gesture :
         recogniser.feed({kind, ui::PointerEvent::Device::Finger, at, id, time})) {
      seen += std::visit(Overloaded{[](const ui::gesture::Tap&) { return "tap "; },
                                    [](const ui::gesture::Hold&) { return "hold "; },
                                    [](const ui::gesture::Hover&) { return "hover "; },
                                    [](const ui::gesture::Look&) { return "look "; }, nameOfDrag},
                         gesture);
    }
  }

  ui::GestureRecogniser recogniser;
  std::string seen;
};

TEST_F(GesturesTest, APressBecomesAHoldOnceAndOnlyIfItStaysPut) {
  finger(Touch::Down, 1, {100, 100});
  EXPECT_TRUE(recogniser.wait(0.3).empty());
  EXPECT_EQ(recogniser.wait(0.6).size(), 1);
  EXPECT_TRUE(recogniser.wait(0.9).empty());
  finger(Touch::Down, 1, {100, 100}, 1);
  finger(Touch::Move, 1, {200, 100}, 1.1);
  EXPECT_TRUE(recogniser.wait(1.9).empty());
}

TEST_F(GesturesTest, ASlightlyDriftingTapIsATap) {
  finger(Touch::Down, 1, {100, 100});
  finger(Touch::Move, 1, {108, 107});
  finger(Touch::Up, 1, {108, 107});
  EXPECT_EQ(seen, "tap ");
}

TEST_F(GesturesTest, ASecondFingerCancelsADragAndNothingTapsAfterwards) {
  finger(Touch::Down, 1, {100, 100});
  finger(Touch::Move, 1, {150, 100});
  finger(Touch::Down, 2, {300, 100});
  finger(Touch::Move, 2, {350, 100});
  finger(Touch::Up, 2, {350, 100});
  finger(Touch::Up, 1, {150, 100});
  EXPECT_EQ(seen, "begin cancel look ");
}

TEST_F(GesturesTest, ALostFingerDoesNotLockInput) {
  finger(Touch::Down, 1, {100, 100});
  finger(Touch::Down, 2, {200, 100}, 5);
  finger(Touch::Up, 2, {200, 100}, 5);
  EXPECT_EQ(seen, "tap ");
}

}  // namespace
}  // namespace nudge::test
