#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/open_window.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CoachTest : public testing::Test {
 protected:
  CoachTest() { window.use("########|#@     #|# $  $ #|#  ..  #|#      #|########"); }

  ScriptedWindow window;
};

TEST_F(CoachTest, FlagsAPlainLossAndGoesBackToBeforeThatAction) {
  const auto states =
      window.states("click 3,1;state;drag 2,2 2,4;click 6,1;wait;state;press Go back;wait;state");
  EXPECT_EQ(states[1]["card"], "This crate can never reach a goal");
  EXPECT_EQ(states[2]["solution"], states[0]["solution"]);
}

TEST_F(CoachTest, GoingBackDoesNotStopOnAGoalThatTheCrateWasSentPast) {
  window.useArguments({"nudge:lessons.sok"});
  const Json state = window.after("drag 4,2 7,1;wait;press Go back");
  EXPECT_EQ(state["solved"], false);
  EXPECT_EQ(state["moves"], 0);
}

TEST_F(CoachTest, WarningsCanBeTurnedOff) {
  const Json lost = window.after("key F2;press None;key Escape;drag 2,2 2,4");
  EXPECT_EQ(lost["pushes"], 2);
  EXPECT_EQ(lost["message"], "");
  EXPECT_EQ(lost["card"], nullptr);
  EXPECT_EQ(window.after("key F2;press Plain;key Escape")["card"],
            "This crate can never reach a goal");
}

TEST_F(CoachTest, OnlyAllWarningsShowCrossesOrSpeakOfWhatTakesCounting) {
  window.use("#########|# $   . #|#   $   #|#   @.  #|#       #|#########");
  const std::string script = "click 4,2;wait;state;click 4,1;wait;state;key r";
  const auto plain = window.states(script);
  EXPECT_EQ(plain[0]["crosses"], 0);
  EXPECT_EQ(plain[1]["card"], nullptr);
  EXPECT_EQ(plain[1]["help_used"], "One crate");
  const auto all = window.states("key F2;press All;key Escape;" + script);
  EXPECT_GT(all[0]["crosses"], 0);
  EXPECT_EQ(all[1]["card"], "These crates can't all reach a goal");
}

TEST_F(CoachTest, AllWarningsCountAsMoreHelpAlsoOnceTheyAreOffAgain) {
  window.after("key F2;press All;key Escape;drag 2,2 3,3;key F2;press Plain;key Escape");
  const Json state = window.after("drag 5,2 4,3");
  EXPECT_EQ(state["solved"], true);
  EXPECT_EQ(state["help_used"], "All warnings");
  EXPECT_EQ(window.after("key r;drag 2,2 3,3;drag 5,2 4,3")["help_used"], "One crate");
}

// What the card says as each rung is asked for. None of them has moved anything.
std::vector<std::string> ladderOf(const ScriptedWindow& window, std::size_t rungs) {
  std::string script = "state";
  for (std::size_t rung = 0; rung < rungs; ++rung) script += ";key h;wait;state";
  const std::vector<Json> states = window.states(script);
  std::vector<std::string> cards;
  for (const Json& state : std::span(states).subspan(1)) {
    EXPECT_EQ(state["solution"], states[0]["solution"]);
    EXPECT_THAT(state["controls"], testing::Not(testing::Contains("Play the rest")));
    cards.push_back(state["card"]);
  }
  return cards;
}

TEST_F(CoachTest, AHintIsALadderWithPlayTheRestAtItsEnd) {
  EXPECT_THAT(ladderOf(window, 3),
              ElementsAre("The level can still be won", "Move the marked crate next",
                          "Take it along this way"));
  const auto states = window.states(
      "key h;wait;press Which crate?;press Where to?;press Do it;wait;state;press Play the rest;"
      "wait;state");
  EXPECT_GT(states[0]["pushes"], 0);
  EXPECT_EQ(states[0]["solved"], false);
  EXPECT_EQ(states[1]["solved"], true);
}

TEST_F(CoachTest, AHintSkipsTheRungsThatWouldSayNothing) {
  window.use("######|#@$ .#|######");
  EXPECT_THAT(ladderOf(window, 2),
              ElementsAre("The level can still be won", "Take it along this way"));
  window.useArguments({"nudge:ice-lessons.txt"});
  EXPECT_THAT(ladderOf(window, 2),
              ElementsAre("The level can still be won", testing::Not(HasSubstr("marked"))));
  window.useArguments({"nudge:rail-lessons.json"});
  EXPECT_THAT(ladderOf(window, 2), ElementsAre(HasSubstr("marked"), testing::_));
}

TEST_F(CoachTest, AHintInALostPositionFindsTheLatestOneThatIsNot) {
  const auto states = window.states(
      "drag 5,2 4,3;state;drag 2,2 1,2;click 6,1;key h;wait;state;press Go back;wait;state");
  EXPECT_EQ(states[1]["message"], "There is no solution from here");
  EXPECT_EQ(states[2]["solution"], states[0]["solution"]);
}

// Each search is allowed so little work that only going on from the last one ever finds the way.
TEST(AHintThatGaveUp, ComesOnceThePlayerHasKeptLooking) {
  InlineBackground background(InlineBackground::Jobs::Held, 1);
  OpenWindow window(
      "##########|#@       #|# $$$$$$ #|#        #|# $ #  # #|#        #|#....... #|##########", {},
      {.background = &background});
  const auto card = [&] {
    window.app().drawFrame();
    return window.app().shell().screen()->report().card.value_or("");
  };
  const auto cardAfterSearching = [&] {
    do {
      background.runAll();
      window.app().runOnce(0.1F);
    } while (!window.app().atRest());
    return card();
  };
  ASSERT_EQ(cardAfterSearching(), "");
  window.run("key h");
  EXPECT_EQ(card(), "Looking for a solution…");
  ASSERT_EQ(cardAfterSearching(), "Nudge gave up");
  EXPECT_EQ(window.inPlay().timeline().history().assistanceUsed(), Assistance::None);

  int presses = 0;
  do {
    window.run("press Keep looking");
    ASSERT_EQ(card(), "Still looking…");
  } while (cardAfterSearching() == "Nudge gave up" && ++presses < 100);
  ASSERT_EQ(card(), "The level can still be won");
  EXPECT_EQ(window.inPlay().timeline().history().assistanceUsed(), Assistance::Hints);
  EXPECT_EQ(window.inPlay().timeline().movesSoFar(), "");
  window.run("key shift+h");
  cardAfterSearching();
  EXPECT_TRUE(window.inPlay().game().solved());
}

TEST_F(CoachTest, TheDebuggerShowsTheSolversSearch) {
  const auto states =
      window.states("key h;wait;key F3;wait;press Search;state;key ,;press Step back;state");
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
  EXPECT_EQ(states[0]["message"], "Shortened to 3 moves, 2 pushes. It is under Solutions.");
  EXPECT_GT(states[0]["moves"], 3);
  EXPECT_EQ(states[1]["solution"], "rRR");
}

TEST_F(CoachTest, ASecondShortenGoesOnFromTheFirst) {
  window.use("#######|#     #|#@ $ .#|#######");
  const auto states = window.states(
      "click 5,1;drag 3,2 5,2;press Shorten;press Pushes;press Start;wait;state;"
      "command shorten;press Start;wait;state");
  EXPECT_EQ(states[0]["message"], "Shortened to 3 moves, 2 pushes. It is under Solutions.");
  EXPECT_EQ(states[1]["message"], "Nudge found no shorter way, and has proved that there is none");
}

}  // namespace
}  // namespace nudge::test
