#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/json_text.h"
#include "files/collection_files.h"
#include "rails/game/rail_setup.h"
#include "rails/rules/simulation.h"
#include "support/places.h"
#include "support/rail_levels.h"
#include "ui/words/reasons.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

std::string outcomeOf(std::string_view tiles, std::string_view cars, std::string_view moves = {}) {
  const Replay played = replay(rails::RailSetup(railBoard(tiles, cars, 9, 1)), moves);
  return played.error ? ui::wordsFor(*played.error) : played.outcome.value();
}

// Where the car is after each tick, with a '!' once it is wrecked.
std::string courseOf(std::string_view tiles, std::string_view cars, std::size_t car) {
  const rails::Level level(railBoard(tiles, cars));
  std::string course;
  for (const rails::Run& run : simulate(level, level.bare()).states) {
    const rails::CarState& state = run.cars[car];
    if (state.at != Cell::None)
      course += toString(level.grid().pointOf(state.at)) + (state.isRunning() ? " " : "! ");
  }
  return course;
}

TEST(RailPieces, FlipToTheSameSidesWithToeAndHeelExchanged) {
  for (const rails::Piece junction : rails::kJunctions) {
    EXPECT_EQ(shapeOf(flipped(junction)).toe, opposite(shapeOf(junction).toe));
    EXPECT_EQ(shapeOf(flipped(junction)).branch, shapeOf(junction).branch);
  }
}

TEST(RailRules, AStopTakesTwoTicksOnceAndOnlyForItsOwnCar) {
  EXPECT_EQ(courseOf("1 1:6/0 1 3", "0,0rP", 0), "0,0 1,0 1,0 1,0 2,0 ");
  EXPECT_EQ(courseOf("1 1 1 1 1:6/0 1 3", "3,0rP 0,0rP", 1), "0,0 1,0 2,0 3,0 4,0 5,0 ");
  EXPECT_EQ(outcomeOf("1 1 1 1:6/0 1 3", "2,0rP 0,0rP"), "Tick 3, at 3,0: car 1 and car 2 collide");
  EXPECT_THAT(outcomeOf("1:6/0 1 3", "1,0rP"), HasSubstr("without calling at its stop"));
}

TEST(RailRules, AGateComesDownOnlyWhenItsCellIsClear) {
  // The decoy presses the button as the first car rolls onto the gate.
  constexpr std::string_view kTiles = "1 1 1 1:4/1 1 3|1 1:1/1 4 4 4 4";
  EXPECT_EQ(outcomeOf(kTiles, "2,0rP 1,0rP 0,1rD"), "Won in tick 4");
  EXPECT_EQ(outcomeOf(kTiles, "2,0rP 0,0rP 0,1rD"), "Tick 4, at 2,0: car 2 waits for ever");
}

TEST(RailRules, TwoPressesInOneTickCancelOut) {
  constexpr std::string_view kTiles = "1 1:3/1 3|1:1/1 4 1:1/1";
  EXPECT_EQ(outcomeOf(kTiles, "0,0rP 0,1rD"), "Won in tick 2");
  EXPECT_THAT(outcomeOf(kTiles, "0,0rP 0,1rD 2,1lD"), HasSubstr("waits for ever"));
}

TEST(RailRules, ACarThatWasHeldIsSlowToPullAway) {
  constexpr std::string_view kTiles = "1 1 1 1:3/1 3|1 1:1/1 4 4 4";
  EXPECT_EQ(outcomeOf(kTiles, "2,0rP 0,0rP 0,1rD"), "Tick 2, at 2,0: car 1 and car 2 collide");
  EXPECT_EQ(outcomeOf("1 1 1 3", "1,0rP 0,0rP"), "Won in tick 3");
}

TEST(RailRules, ADecoyHasTwoClosingTicksInWhichToLoseTheLevel) {
  EXPECT_THAT(outcomeOf("1 1 1 3", "2,0rP 0,0rD"),
              HasSubstr("Tick 3, at 2,0: a decoy drives into"));
  EXPECT_EQ(outcomeOf("1 1 1 1 3", "3,0rP 0,0rD"), "Won in tick 3");
  EXPECT_EQ(outcomeOf("1 3|1 1", "0,0rP 0,1rD"), "Won in tick 2");
}

TEST(RailRules, DecoysWreckEachOtherWhereTheyBeganAndThoseBehindThem) {
  constexpr std::string_view kTiles = "1 1 1 1 4|1 1 1 1 3";
  constexpr std::string_view kCars = "2,1rP 0,0rD 1,0rD 3,0lD";
  EXPECT_EQ(courseOf(kTiles, kCars, 1), "0,0 0,0! 0,0! ");
  EXPECT_EQ(courseOf(kTiles, kCars, 2), "1,0 1,0! 1,0! ");
  EXPECT_EQ(courseOf(kTiles, kCars, 3), "3,0 3,0! 3,0! ");
  EXPECT_EQ(outcomeOf("1 1 1 1 3", "0,0rP 1,0rD 3,0lD"),
            "Tick 1, at 1,0: car 1 and a decoy collide");
  EXPECT_THAT(outcomeOf("1 1 3", "0,0rP 1,0lD"), HasSubstr("collide"));
}

TEST(RailRules, TunnelsTakeOneTickAndOneCarAtATime) {
  EXPECT_EQ(courseOf("1 17:2/1 18:2/1 1 3", "0,0rP", 0), "0,0 2,0 3,0 ");
  EXPECT_THAT(outcomeOf("1 17:2/1 18:2/1 1 3", "0,0rP 3,0lP"), HasSubstr("Tick 1"));
  EXPECT_THAT(outcomeOf("1 18:2/1 18:2/1 1 3", "0,0rP"), HasSubstr("derails"));
}

TEST(RailRules, EachEngineKeepsItsOwnOrder) {
  EXPECT_EQ(outcomeOf("1 1 3|1 1 21", "0,0rP 1,1rF 0,1rF"), "Won in tick 2");
  EXPECT_THAT(outcomeOf("1 1 3|1 1 21", "0,0rP 0,1rF 1,1rF"),
              HasSubstr("freight car 2 arrives before"));
  EXPECT_THAT(outcomeOf("1 3|1 21", "0,1rP 0,0rF"), HasSubstr("not its own"));
}

TEST(RailRules, ALoopEndsAtItsFirstRepetition) {
  EXPECT_EQ(outcomeOf("5 6 3|7 8 4", "0,0rP"), "Tick 4, at 0,0: car 1 goes round for ever");
}

TEST(RailRules, ASemaphoreNeedsAJunctionAndOpensOnlyForAnotherCar) {
  constexpr std::string_view kTiles = "0 0 2:10 0|0 0 2 0|1:10 1 13 3";
  EXPECT_THAT(outcomeOf(kTiles, "0,2rP 2,0dP"), HasSubstr("collide"));
  EXPECT_EQ(outcomeOf(kTiles, "0,2rP 2,0dP", "2,1=S"), "Won in tick 5");
  EXPECT_THAT(outcomeOf(kTiles, "0,2rP", "1,2=S"), HasSubstr("waits for ever"));
  const auto placing = [&](std::string_view cell) {
    return outcomeOf(
        kTiles, "0,2rP",
        fmt::format(R"({{"board":[[1,0,2,0],[0,0,2,0],[1,1,13,3]],"semaphores":[{}]}})", cell));
  };
  EXPECT_THAT(placing("[0,0]"), HasSubstr("joined to a junction"));
  EXPECT_THAT(placing("[2,0]"), HasSubstr("where a car starts"));
  EXPECT_THAT(placing("[1,2],[2,1]"), HasSubstr("the level allows 1"));
  EXPECT_THAT(placing("[9,9]"), HasSubstr("needs a straight"));
}

TEST(RailRules, TheLevelsOwnTrackCannotBeChanged) {
  EXPECT_THAT(outcomeOf("1 0 3", "0,0rP", R"({"board":[[9,1,3]]})"),
              HasSubstr("cannot be changed"));
  EXPECT_THAT(outcomeOf("1 0 3", "0,0rP", R"({"board":[[1,3,3]]})"), HasSubstr("no rail piece"));
  EXPECT_THAT(outcomeOf("1 0 3", "0,0rP", "0,0=9"), HasSubstr("cannot go there"));
}

// The worked examples of the rules are among these.
TEST(RailRules, EveryPublishedSolutionWinsInItsTick) {
  SKIP_WITHOUT_CORPUS();
  const auto published = parseJson(bytesOf(inCorpus("rails/solutions.json")));
  const Collection collection = loadCollection(inCorpus("rails"));
  std::size_t checked = 0;
  for (const LevelRecord& level : collection.levels) {
    ASSERT_FALSE(level.setup->problem()) << level.title;
    if (level.games.empty()) continue;
    const Replay played = replay(*level.setup, level.games[0].moves);
    EXPECT_EQ(played.outcome, "Won in tick " + published[level.title]["win_tick"].dump())
        << level.title;
    EXPECT_EQ(played.score.moves, published[level.title]["pieces"]) << level.title;
    ++checked;
  }
  EXPECT_EQ(collection.levels.size(), 246);
  EXPECT_EQ(checked, 223);
}

}  // namespace
}  // namespace nudge::test
