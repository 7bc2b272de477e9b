#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "crates/plan/push_planner.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/program.h"
#include "ui/debugger/search_replay.h"

namespace nudge::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using Phase = ui::SearchReplay::Phase;

class DebuggerTest : public testing::Test {
 protected:
  DebuggerTest() { window.use("#######|#@    #|# $   #|#   . #|#######"); }
  static std::string lineOf(const Json& state) { return state["debugger"]; }

  ScriptedWindow window;
};

TEST_F(DebuggerTest, StepsThroughAPlanAndFoldsItsStraightRuns) {
  const auto states = window.states(
      "key F3;press Pause before running;drag 2,2 4,3;wait;state;press Step forward;press Step "
      "forward;state;"
      "press Step back;state;press Get round the crate, to turn it;state;press Play;wait;state");
  EXPECT_EQ(states[0]["solution"], "");
  EXPECT_THAT(states[0]["controls"],
              IsSupersetOf({"Get behind the crate", "Push right to 4,3, 2 in a row"}));
  EXPECT_EQ(states[1]["solution"], "rD");
  EXPECT_EQ(states[2]["solution"], "r");
  EXPECT_EQ(states[3]["solution"], "rDld");
  EXPECT_EQ(states[4]["solved"], true);
}

TEST_F(DebuggerTest, ShowsTheInnerWalkWithinEachCandidate) {
  const auto states = window.states(
      "resize 480x800;key F3;drag 2,2 4,3;wait;press Search;wait;state;press Crate at "
      "2,3;state;key .;wait;state;"
      "press Step in;state;key .;key .;state;key .;state;key ,;key .;state");
  EXPECT_THAT(lineOf(states[0]), HasSubstr("Why this plan is the shortest. It takes 6 moves."));
  EXPECT_THAT(lineOf(states[1]), HasSubstr("2 moves so far, and at least 4 to go, make 6"));
  EXPECT_THAT(lineOf(states[2]),
              HasSubstr("its first cell is open. Side 3,3 takes 2 steps. Side 1,3 takes 2 steps."));
  EXPECT_THAT(lineOf(states[3]), HasSubstr("Side 3,3 is not reached yet."));
  EXPECT_THAT(lineOf(states[4]), testing::AllOf(HasSubstr("step 2"), HasSubstr("1,3 takes 2")));
  EXPECT_THAT(
      lineOf(states[5]),
      HasSubstr(
          "2 join the queue. Rejected: no room for the pusher (1); the crate is blocked (1)."));
  EXPECT_EQ(lineOf(states[6]), lineOf(states[5])) << "Stepping over the walk comes to the same";
  const auto isRow = [](const Json& label) {
    return label.get<std::string>().starts_with("Crate at");
  };
  EXPECT_GE(std::ranges::count_if(states[5]["controls"], isRow), 4);
}

TEST_F(DebuggerTest, InspectsAFailedSearchWithoutPlaying) {
  const auto states = window.states(
      "drag 2,2 2,1;drag 2,1 2,2;press Plan;wait;state;press Crate at 2,1;state;press "
      "Play;wait;state");
  EXPECT_THAT(
      lineOf(states[0]),
      testing::StartsWith("25 candidates, 6 expanded, 0 queued. Push 2,1 to 2,2: no way found."));
  EXPECT_THAT(lineOf(states[1]), HasSubstr("Round 1 of 6"));
  EXPECT_EQ(lineOf(states[2]), lineOf(states[0]));
  for (const Json& state : states) EXPECT_EQ(state["solution"], "ddrU");
}

TEST_F(DebuggerTest, SaysWhatKeysAndDoorsAreFor) {
  window.useArguments({"nudge:campaign/keep.sok"});
  const auto states = window.states("key F3;click 7,1;wait;state;press Search;wait;state");
  EXPECT_THAT(states[0]["controls"],
              IsSupersetOf({"Fetch the blue key, to open its door", "Go through the blue door"}));
  EXPECT_THAT(states[1]["controls"],
              IsSupersetOf({"Fetch the blue key, to open its door", "Go where you pointed"}));
}

TEST_F(DebuggerTest, SaysWhichOfThePlayersManoeuvresAPlanRepeats) {
  window.useArguments({"nudge:assistance.sok"});
  const auto states = window.states(
      "drag 3,3 5,3;drag 5,3 3,3;key r;key F3;click 6,2;wait;state;press Search;wait;state");
  for (const Json& state : states)
    EXPECT_THAT(state["controls"], Contains("Your manoeuvre from move 1 of line 1"));
}

// What the debugger claims of a search has to be true of the search that really ran.
TEST(SearchReplay, AgreesWithThePlannerOnRandomBoards) {
  Random random(35);
  std::size_t walks = 0;
  for (int round = 0; round < 400; ++round) {
    const crates::Position position = positionFrom(
        randomBoard(random,
                    {.tiling = kTilings[round % kTilings.size()], .pushers = 1 + round % 2}),
        round % 5 == 0 ? PlayMode::Reverse : PlayMode::Forward);
    if (position.cratesInPlay().empty()) continue;
    const Grid& grid = position.grid();
    const Preference preference =
        round % 3 == 0 ? Preference::FewestPushes : Preference::FewestMoves;
    const Cell target =
        grid.cellAt({below(random, grid.size().width), below(random, grid.size().height)});
    const auto trace = std::make_shared<Trace>();
    Budget unlimited;
    const Answer answer = planPush(position, {position.cratesInPlay().front(), target, preference},
                                   unlimited, trace.get());
    if (trace->nodes().empty()) continue;
    const ui::SearchTree tree(trace);
    ui::SearchReplay replay(tree);
    const auto sumOf = [&](Trace::NodeId id) {
      return rankOf((*trace)[id].cost + (*trace)[id].estimate, preference);
    };
    ASSERT_EQ(replay.winner() != Trace::NodeId::None, answer.found());
    for (const Trace::NodeId waiting :
         answer.found() ? replay.queue() : std::vector<Trace::NodeId>())
      ASSERT_GE(sumOf(waiting), sumOf(replay.winner()));

    for (replay.seek(0); replay.phase() != Phase::End; replay.step(1)) {
      ASSERT_TRUE(std::ranges::is_sorted(replay.queue(), {}, sumOf));
      ASSERT_TRUE(replay.phase() != Phase::Take || replay.queue().front() == replay.candidate());
      if (replay.phase() != Phase::Walk) continue;
      for (const Trace::NodeId child : tree.childrenOf(replay.candidate())) {
        const MoveSpan moves = trace->movesInto(child);
        if (moves.empty()) continue;
        const Moves all = trace->movesTo(child);
        const Cell stance = afterLegalMoves(position, MoveSpan(all).first(all.size() - 1)).pusher();
        const auto side =
            std::ranges::find(replay.walk()->sides, stance, &Trace::InnerWalk::Side::cell);
        ASSERT_NE(side, replay.walk()->sides.end());
        ASSERT_EQ(side->steps, moves.size() - 1);
        ++walks;
      }
    }
  }
  EXPECT_GT(walks, 2000);
}

}  // namespace
}  // namespace nudge::test
