#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "crates/solve/solver.h"
#include "files/collection_files.h"
#include "files/collection_writing.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/plain_search.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using crates::Board;
using testing::HasSubstr;

constexpr std::string_view kVault =
    "##########\n#@$  #   #\n#  .   $.#\n#### #####\n   ###\nKeys: 1=4,3\nDoors: 1=5,2\n";

std::unique_ptr<Game> gameOf(std::string_view text) {
  return parseCollection(text, "test").levels[0].setup->start(PlayMode::Forward);
}

TEST(Keys, OpenTheirDoorsForGoodAndAreNoPlaceForCrates) {
  const auto game = gameOf(kVault);
  EXPECT_EQ(game->notation().read("drrrr").error.value().reason.why, Why::DoorLocked);
  EXPECT_FALSE(game->notation().read("drrrdurrll").error);
  EXPECT_EQ(gameOf("######\n#@$ .#\n# ####\n###\nKeys: 2=3,1\nDoors: 2=1,2")
                ->notation()
                .read("R")
                .error.value()
                .reason.why,
            Why::CrateOntoKey);
}

TEST(Keys, AreOnlyPutBackByUndoingTheStepThatTookThem) {
  const auto game = gameOf(kVault);
  const std::string start = game->toSetup()->identity();
  const Moves moves = game->notation().read("drrrdud").moves;
  game->applyAll(moves);
  for (std::size_t left = moves.size(); left-- > 0;) {
    EXPECT_EQ(crates::positionOf(*game).hasKeysLeft(), left < 4);
    game->revert(moves[left]);
  }
  EXPECT_EQ(game->toSetup()->identity(), start);
}

TEST(Keys, ThatDoNotFitAreNamedWithTheirLine) {
  const auto problemOf = [](std::string_view notes) {
    const auto problem = parseCollection("######\n#@$ .#\n######\n" + std::string(notes), "f")
                             .levels[0]
                             .setup->problem();
    return problem ? problem->describe("f") : "";
  };
  EXPECT_EQ(problemOf("Keys: 1=2,1"), "f:4: Keys names 2,1, which is not bare floor");
  EXPECT_THAT(problemOf("Doors: 12=3,1"), HasSubstr("f:4: Doors holds '12=3,1'"));
  EXPECT_EQ(problemOf("Doors: 1=3,1"), "f:1: lock 1 has 0 keys and 1 door");
  EXPECT_EQ(problemOf("Keys: use the arrows"), "");
}

TEST(Keys, SolverWarningsAndOptimiserAgreeWithAPlainSearch) {
  Random random(71);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 2400; ++round) {
    const Tiling tiling = kTilings[round % kTilings.size()];
    const bool isCrowded = round % 3 == 0;
    Board board =
        randomSolvedBoard(random, {tiling, isCrowded ? 4 : 5, 2, isCrowded ? 2 : 1}).board;
    addLocks(random, board);
    const crates::CrateGame game(positionFrom(board));
    SCOPED_TRACE(levelText({.setup = game.toSetup()}));
    const bool solvable = plainSolve(game.position(), Preference::FewestMoves).has_value();
    ++outcomes[solvable ? 1 : 0];
    Budget unlimited;
    const Answer answer = game.advisor().solve({}, unlimited, nullptr);
    ASSERT_EQ(answer.verdict, solvable ? Verdict::Found : Verdict::Impossible);
    if (!solvable) continue;
    ASSERT_FALSE(game.advisor().firstDeadlock(answer.moves, unlimited));
    const Moves shorter = game.advisor().optimise(answer.moves, {}, unlimited).moves;
    ASSERT_TRUE(wins(game.position(), shorter));
    ASSERT_LE(shorter.size(), answer.moves.size());
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(200)));
}

TEST(Keys, AreFetchedInTheMiddleOfAPlan) {
  const auto game = gameOf("@*#-\n$---\n----\n.---\nGame: Sokoban\nKeys: 1=1,3\nDoors: 1=2,1\n");
  const Cell target = game->grid().cellAt({1, 1});
  Budget unlimited;
  const Answer answer = game->planner()
                            .requestFor(query::GoTo{target}, {.others = OtherPieces::Return,
                                                              .timeLimit = std::chrono::hours(1)})
                            .value()
                            .search(unlimited, nullptr);
  ASSERT_TRUE(answer.found());
  EXPECT_EQ(afterLegalMoves(crates::positionOf(*game), answer.moves).pusher(), target);
}

TEST(Keys, DoNotStopTheSolverWithTwoPushersOrOnTriangles) {
  for (const char* text :
       {"#########\n#@$ .   #\n#########\n#@$.#####\n##  -  ##\n#########\nKeys: 1=2,4\nDoors: "
        "1=3,1",
        "@$---#\n#--.-.\n----$-\nGame: Trioban\nboxorder: 0 1\ngoalorder: 1 0\nKeys: 1=4,1\n"
        "Doors: 1=1,2"}) {
    const auto game = gameOf(text);
    Budget unlimited;
    EXPECT_TRUE(
        wins(crates::positionOf(*game), game->advisor().solve({}, unlimited, nullptr).moves))
        << text;
  }
}

TEST(KeysInTheWindow, ATapBehindADoorFetchesTheKeyAndIsKeptAndUndoneAsOne) {
  ScriptedWindow window;
  window.use(kVault);
  EXPECT_EQ(window.after("touch 6,1")["solution"], "drrrdurru");
  const auto states = window.states("key z;wait;state;touch-drag 7,2 8,2;wait;state");
  EXPECT_EQ(states[0]["moves"], 0);
  EXPECT_EQ(states[1]["solution"], "drrrdurrR");
}

TEST(KeysInTheWindow, ATapBehindADoorPointsAtAKeyThatCannotBeWalkedTo) {
  ScriptedWindow window;
  window.useArguments({"nudge:dungeons.sok", "--level", "2"});
  const Json state = window.after("touch 9,1");
  EXPECT_EQ(state["message"], "You need this key first");
  EXPECT_EQ(state["moves"], 0);
}

TEST(KeysInTheWindow, ArePlacedInTheEditor) {
  ScriptedWindow window;
  window.use("#######|#@  $.#|#######");
  const auto states = window.states(
      "key e;press Door;key .;click 3,1;wait;state;press Key;click 2,1;press Test;drag 4,1 "
      "5,1;wait;"
      "state");
  EXPECT_EQ(states[0]["message"], "Lock 2 has 0 keys and 1 door.");
  EXPECT_EQ(states[1]["solved"], true);
}

}  // namespace
}  // namespace nudge::test
