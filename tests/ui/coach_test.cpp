#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

class CoachTest : public testing::Test {
 protected:
  CoachTest() { window.use("########|#@     #|# $  $ #|#  ..  #|#      #|########"); }

  ScriptedWindow window;
};

TEST_F(CoachTest, FlagsTheLosingPushAndGoesBackToBeforeIt) {
  const auto states = window.states("drag 2,2 2,4;click 6,1;wait;state;press Go back;wait;state");
  EXPECT_EQ(states[0]["message"], "This crate can never reach a goal");
  EXPECT_EQ(states[1]["solution"], "rD");
}

TEST_F(CoachTest, WarningsCanBeTurnedOff) {
  EXPECT_EQ(window.after("key F2;press No warnings;key Escape;drag 2,2 2,4")["message"], "");
}

TEST_F(CoachTest, HintsComeInStepsAndLeadToAWin) {
  const auto states = window.states(
      "key h;wait;state;key h;state;press Do it;wait;state;key h;state;press Play the "
      "rest;wait;state");
  EXPECT_EQ(states[0]["message"], "Move the marked piece next");
  EXPECT_EQ(states[1]["message"], "Take it along this way");
  EXPECT_EQ(states[1]["moves"], 0);
  EXPECT_GT(states[2]["pushes"], 0);
  EXPECT_EQ(states[3]["message"], "Move the marked piece next");
  EXPECT_EQ(states[4]["solved"], true);
}

TEST_F(CoachTest, AHintInALostPositionFindsTheLatestOneThatIsNot) {
  const auto states = window.states(
      "drag 5,2 4,3;state;drag 2,2 1,2;click 6,1;key h;wait;state;press Go back;wait;state");
  EXPECT_EQ(states[1]["message"], "There is no solution from here");
  EXPECT_EQ(states[2]["solution"], states[0]["solution"]);
}

TEST_F(CoachTest, TheDebuggerShowsTheSolversSearch) {
  const auto states =
      window.states("key h;wait;key F3;wait;press Search;state;press Step back;state");
  const auto expandedIn = [](const Json& state) {
    const std::string summary = state["debugger"];
    EXPECT_THAT(summary, testing::MatchesRegex(".+ candidates, .+ expanded, .*"));
    return std::stoi(summary.substr(summary.find(',') + 1));
  };
  // The start, and at least a move for each of the two crates.
  EXPECT_GE(expandedIn(states[0]), 3);
  EXPECT_EQ(expandedIn(states[1]), expandedIn(states[0]) - 1);
  EXPECT_EQ(states[1]["moves"], 0);
}

TEST_F(CoachTest, TheWinCardShortensASolutionAndKeepsBoth) {
  window.use("#######|#     #|#@ $ .#|#######");
  const auto states = window.states(
      "click 5,1;drag 3,2 5,2;press Shorten;press Start;wait;state;key F4;press Shortened to "
      "3/2;wait;state");
  EXPECT_EQ(states[0]["message"],
            "Shortened to 3 moves, 2 pushes. It is under Solutions in the menu.");
  EXPECT_GT(states[0]["moves"], 3);
  EXPECT_EQ(states[1]["solution"], "rRR");
}

}  // namespace
}  // namespace nudge::test
