#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

class FinishOfferTest : public testing::Test {
 protected:
  static constexpr const char* kTwoHome = "drag 2,1 5,1;drag 2,2 5,2;";

  FinishOfferTest() {
    window.use("#######|#@$  .#|# $  .#|# $  .#|# $  .#|# $  .#|#     #|#######");
  }
  bool isOfferedAfter(const std::string& script, int cratesHome = 2) const {
    const Json state = window.after("key r;" + script);
    EXPECT_EQ(std::ranges::count(state["board"].dump(), '*'), cratesHome) << script;
    return state["can_finish"];
  }

  ScriptedWindow window;
};

TEST_F(FinishOfferTest, ComesAfterTwoCratesHaveGoneHomeAndIsOneUndoEntry) {
  const auto states = window.states(
      "touch-drag 2,1 5,1;wait;state;touch-drag 2,2 5,2;touch 1,6;wait;state;"
      "touch-press Finish;wait;state;touch-press Undo;wait;state");
  EXPECT_EQ(states[0]["can_finish"], false);
  EXPECT_EQ(states[0]["card"], nullptr);
  EXPECT_EQ(states[1]["card"], "Only legwork is left");
  EXPECT_EQ(states[2]["solved"], true);
  EXPECT_EQ(states[2]["help_used"], "Known moves");
  EXPECT_EQ(states[3]["solution"], states[1]["solution"]);
}

TEST_F(FinishOfferTest, CountsACrateThatIsTakenHomeWithTheKeysAsOne) {
  EXPECT_FALSE(isOfferedAfter("key Right;key Right;key Right", 1));
  EXPECT_TRUE(isOfferedAfter("drag 2,2 5,2;click 1,1;key Right;key Right;key Right"));
}

TEST_F(FinishOfferTest, DoesNotComeIfAnotherCrateWasMovedSinceOrInBetween) {
  EXPECT_FALSE(isOfferedAfter(std::string(kTwoHome) + "drag 2,3 3,3"));
  EXPECT_FALSE(isOfferedAfter("drag 2,1 5,1;drag 2,3 3,3;drag 2,2 5,2"));
}

TEST_F(FinishOfferTest, DoesNotComeForFewerThanThreeCrates) {
  EXPECT_FALSE(isOfferedAfter(std::string(kTwoHome) + "drag 2,3 5,3", 3));
}

TEST_F(FinishOfferTest, ComesAtOnceWithClearTheWayAndThenEarnsNoStar) {
  const auto states =
      window.states("key F6;press Clear the way;drag 2,1 3,1;wait;state;press Finish;wait;state");
  EXPECT_EQ(states[0]["can_finish"], true);
  EXPECT_EQ(states[1]["solved"], true);
  EXPECT_EQ(states[1]["help_used"], "Clear the way");
}

TEST_F(FinishOfferTest, HasASwitchOfItsOwn) {
  EXPECT_TRUE(isOfferedAfter(std::string("key F2;press None;key Escape;") + kTwoHome));
  EXPECT_FALSE(isOfferedAfter(std::string("key F2;press No Finish;key Escape;") + kTwoHome));
  EXPECT_FALSE(isOfferedAfter(kTwoHome));
}

TEST_F(FinishOfferTest, RepeatsAManoeuvreThatEachCrateNeeds) {
  window.use(
      "############|#     #    #|# $ $ *    #|# $ $ #    #|# $   #   .#|#@    #   .#|"
      "####### ...#|      ######");
  const auto states = window.states(
      "drag 6,2 10,6;drag 4,2 6,2;wait;state;drag 2,2 10,5;wait;state;"
      "press Finish;wait;state");
  EXPECT_EQ(states[0]["can_finish"], false);
  EXPECT_EQ(states[2]["solved"], true);
  EXPECT_EQ(states[2]["help_used"], "Known moves");
}

}  // namespace
}  // namespace nudge::test
