#include <gmock/gmock.h>

#include "base/changed.h"
#include "crates/game/crate_game.h"
#include "crates/game/crate_setup.h"
#include "crates/generate/floor_plan.h"
#include "crates/generate/hardness.h"
#include "crates/generate/rooms.h"
#include "crates/plan/keys.h"
#include "files/catalogue.h"
#include "files/puzzles.h"
#include "library/generating.h"
#include "support/boards.h"
#include "support/dungeons.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using crates::Board;
using crates::Layout;
using crates::Region;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

LevelRecord made(const Recipe& recipe, Construction* construction = nullptr) {
  Budget unlimited;
  return generate(recipe, {unlimited, nullptr, construction}).value();
}

const Board& boardOf(const Setup& setup) { return crates::asCrates(setup).board(); }

TEST(Layouts, HideWhatIsOutsideTheirRegionFromEveryWayOfAsking) {
  Board board(Tiling::Square, {4, 4});
  const Layout whole(board);
  const Layout part = whole.within(Region(std::vector<Point>{{2, 1}, {1, 1}, {1, 2}, {9, 9}}));
  EXPECT_THAT(part.points(), ElementsAre(Point{1, 1}, Point{2, 1}, Point{1, 2}));
  EXPECT_EQ(part.find({2, 2}), nullptr);
  EXPECT_THAT(part.neighbours({1, 1}), UnorderedElementsAre(Point{2, 1}, Point{1, 2}));
  EXPECT_THAT(part.neighbours({2, 2}), testing::IsEmpty());
  Dice dice(1);
  for (int i = 0; i < 50; ++i) EXPECT_NE(part.find(part.pickUnused(dice).value()), nullptr);
  EXPECT_THAT(part.within(Region(Area{{2, 0}, {2, 4}})).points(), ElementsAre(Point{2, 1}));
  EXPECT_EQ(whole.points().size(), 16);
}

TEST(Layouts, KeepEveryBuilderInside) {
  Dice dice(2);
  for (const Tiling tiling : kTilings) {
    for (const crates::RoomShape shape : crates::kRoomShapes) {
      Board board = crates::solidRock(tiling, {14, 12});
      std::vector<Point> horseshoe = Region(Area{{1, 1}, {12, 10}}).points();
      std::erase_if(horseshoe, [](Point p) { return Area{{5, 0}, {4, 8}}.contains(p); });
      const Layout layout = Layout(board).within(Region(horseshoe));
      buildRoom(layout, shape, {{0, 0}, {7, 5}}, dice);
      buildRoom(layout, shape, {{7, 0}, {7, 5}}, dice);
      while (!buildCorridor(layout).empty()) {
      }
      EXPECT_THAT(Layout(board).floor(), testing::IsSubsetOf(horseshoe));
      EXPECT_TRUE(layout.isConnected());
    }
  }
}

// Without one key, and with every other that can then be had, some goal stays out of reach.
void expectNoDoorCanBeBypassed(const Board& board) {
  for (const Point withheld : board.keys()) {
    Board shut = board;
    for (const Point door : board.doors()) shut[door] = crates::kWall;
    for (std::size_t round = 0; round < board.keys().size(); ++round) {
      const crates::PlayArea reached(shut);
      for (const Point key : board.keys()) {
        for (const Point door : board.doors()) {
          if (key != withheld && reached.contains(key) && board[door].lock == board[key].lock)
            shut[door] = crates::kFloor;
        }
      }
    }
    const crates::PlayArea open(shut);
    ASSERT_TRUE(open.contains(withheld));
    ASSERT_FALSE(std::ranges::all_of(board.goals(), [&](Point p) { return open.contains(p); }));
  }
}

void expectEveryKeyToTakePushes(const LevelRecord& level, bool hasCloset) {
  crates::Position position = positionFrom(boardOf(*level.setup));
  EXPECT_THAT(collectKeys(position), testing::IsEmpty());
  std::uint32_t pushesAtLastKey = 0;
  int keysWithoutPushes = 0;
  for (const Move move : crates::CrateGame(position).notation().read(level.games[0].moves).moves) {
    const bool picksUp =
        position.hasKey(effectOf(position.grid(), position.pusher(), crates::Step(move)).pusherTo);
    position.apply(crates::Step(move));
    if (!picksUp) continue;
    keysWithoutPushes += changed(pushesAtLastKey, position.score().pushes) ? 0 : 1;
  }
  EXPECT_LE(keysWithoutPushes, hasCloset ? 1 : 0);
  EXPECT_TRUE(position.solved());
  EXPECT_FALSE(position.hasKeysLeft());
}

// Between one step and the next, only cells of the present section change, and no two share one.
void expectSectionsToKeepToTheirRegions(const Construction& steps, int sections) {
  int begun = 0;
  std::vector<Point> earlier;
  std::vector<Point> region;
  const Setup& first = *steps.front().setup;
  Board before = crates::solidRock(first.tiling(), first.size());
  for (const ConstructionStep& step : steps) {
    if (step.depth == 0 && !step.label.starts_with("Section")) break;
    if (step.depth == 0) {
      earlier.insert(earlier.end(), region.begin(), region.end());
      region = step.region;
      ++begun;
    }
    const Region allowed(region);
    const Board& now = boardOf(*step.setup);
    for (const Point p : now.points()) ASSERT_TRUE(now[p] == before[p] || allowed.contains(p));
    ASSERT_TRUE(std::ranges::none_of(earlier, [&](Point p) { return allowed.contains(p); }));
    before = now;
  }
  EXPECT_EQ(begun, sections);
}

class Generators : public testing::TestWithParam<Tiling> {};
INSTANTIATE_TEST_SUITE_P(, Generators, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(Generators, MakeDungeonsThatAreWonKeyByKey) {
  const int count = GetParam() == Tiling::Square ? 96 : 32;
  for (int seed = 0; seed < count; ++seed) {
    const Recipe recipe{"dungeon",    static_cast<std::uint64_t>(seed),
                        GetParam(),   seed % 40 == 32 ? 3 : 1 + seed % 5 / 4,
                        2 + seed % 8, std::string(crates::kDungeonShapes[seed / 8 % 4])};
    SCOPED_TRACE(recipe.toNote());
    Construction steps;
    const LevelRecord level = made(recipe, &steps);
    const bool hasCloset =
        std::ranges::count(dependenciesIn(boardOf(*level.setup)), "waiting-key") > 0;
    ASSERT_EQ(boardOf(*level.setup).keys().size(), recipe.sections - (hasCloset ? 0 : 1));
    expectNoDoorCanBeBypassed(boardOf(*level.setup));
    expectEveryKeyToTakePushes(level, hasCloset);
    expectSectionsToKeepToTheirRegions(steps, recipe.sections);
  }
}

TEST_P(Generators, MakeLevelsWithoutIdleCratesThatGetHarder) {
  int easier = 0;
  for (int difficulty = 1; difficulty <= 3; ++difficulty) {
    int rating = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      const LevelRecord level = made({"crates", seed, GetParam(), difficulty});
      const auto game = level.setup->start(PlayMode::Forward);
      Budget unlimited;
      rating += assess(crates::positionOf(*game), unlimited).value().hardness.rating();
      const Moves moves = game->notation().read(level.games[0].moves).moves;
      game->applyAll(moves);
      EXPECT_TRUE(game->solved());
      EXPECT_EQ(game->relocations(moves).size(), boardOf(*level.setup).crates().size() + 1);
    }
    EXPECT_GT(rating, std::exchange(easier, rating));
  }
}

// Pushing the crate along the corridor takes one position for each cell, whatever they cost.
TEST(Hardness, CountsPositionsAndNotWork) {
  const auto effortOf = [](std::string_view picture) {
    Budget unlimited;
    return assess(positionFrom(picture), unlimited).value().hardness.effort;
  };
  const int inCorridor = effortOf("@$--------------.");
  EXPECT_EQ(inCorridor, 40);
  EXPECT_EQ(effortOf("------@$--------------."), inCorridor);
}

// Shared seeds and the puzzle of the day depend on these staying as they are.
TEST(Recipes, AlwaysMakeTheSameLevel) {
  EXPECT_EQ(pictureOf(made({"crates", 7}).setup->rows()),
            "----#####|---##---#|-###----#|##--$.###|#+$-*-#--|##---##--|-#####---");
  EXPECT_EQ(made({"dungeon", 7, Tiling::Square, 2, 2}).games[0].moves,
            "llLLUUdlDrddrlddddddrruuLLrrdLrrrUUUUUU");
}

// The debugger shows how a level was made by making it again. That takes too long for all of them,
// so each pack is asked for the first of each of the three lower difficulties.
TEST(Recipes, OfBuiltInLevelsStillMakeThem) {
  int tried = 0;
  for (const CatalogueEntry& pack : builtInCollections()) {
    std::set<int> difficulties{4, 5};
    for (const LevelRecord& level : loadCollection(pack.address).levels) {
      const std::optional<Recipe> recipe = Recipe::ofLevel(level);
      if (!recipe || !difficulties.insert(recipe->difficulty).second) continue;
      EXPECT_EQ(made(*recipe).setup->identity(), level.setup->identity()) << level.title;
      ++tried;
    }
  }
  EXPECT_GE(tried, 37);
}

TEST(Recipes, MakeTheSameLevelOnAnyNumberOfThreads) {
  for (const Generator* generator : generators()) {
    for (const std::size_t threads : {2, 3, 8}) {
      const Recipe recipe{std::string(generator->kind), threads, Tiling::Square, 3};
      Budget unlimited;
      const LevelRecord level = generate(recipe, {.budget = unlimited, .threads = threads}).value();
      const LevelRecord alone = made(recipe);
      EXPECT_EQ(level.setup->identity(), alone.setup->identity()) << recipe.toNote();
      EXPECT_EQ(level.games[0].moves, alone.games[0].moves) << recipe.toNote();
    }
  }
}

TEST(Recipes, AreReadBackFromTheirLevels) {
  const Recipe recipe{"dungeon", UINT64_MAX, Tiling::Hex, 1, 3, "loop+cave", Size{9, 7}};
  EXPECT_EQ(Recipe::ofLevel(made(recipe)).value().toNote(), recipe.toNote());
}

TEST(Recipes, ComeToNothingWhenCancelled) {
  Budget cancelled;
  cancelled.cancel();
  for (const Generator* generator : generators())
    EXPECT_FALSE(generate({std::string(generator->kind)}, {cancelled}));
}

TEST(Twins, AreFoundHoweverTheyAreTurned) {
  for (const Tiling tiling : kTilings) {
    const LevelRecord level = made({"crates", 1, tiling, 1});
    const Puzzle& puzzle = puzzleOf(*level.setup);
    TwinFinder twins;
    EXPECT_TRUE(twins.add(level));
    EXPECT_FALSE(twins.add(puzzle.transform(puzzle.transform(level, {Transform::Kind::Rotate}),
                                            {Transform::Kind::MirrorTopToBottom})));
    EXPECT_TRUE(twins.add(made({"crates", 2, tiling, 1})));
  }
}

TEST(GenerateCommand, WritesLevelsThatVerifyInEveryFormatThatHoldsThem) {
  const ScratchFolder folder;
  for (const char* name : {"a.sok", "a.json"}) {
    ASSERT_EQ(runNudge({"generate", "dungeon", "--seed", "3", "--count", "2", "--sections", "3",
                        "--tiling", "hex", "--difficulty", "1", "-o", folder / name})
                  .exit,
              cli::Exit::Yes);
    ASSERT_EQ(
        runNudge({"convert", folder / name, folder / "b.sok", "--rotate", "1", "--tidy"}).exit,
        cli::Exit::Yes);
    EXPECT_EQ(runNudge({"verify", folder / "b.sok"}).exit, cli::Exit::Yes);
    EXPECT_EQ(boardOf(*loadCollection(folder / "b.sok").levels[1].setup).keys().size(), 3);
  }
  EXPECT_EQ(
      runNudge({"generate", "crates", "--seed", "1", "--shape", "hub", "-o", folder / "c.sok"})
          .exit,
      cli::Exit::BadInput);
}

TEST(NewPuzzleSheet, MakesALevelKeepsItAndShowsHowItWasMade) {
  const ScriptedWindow window;
  const auto states = window.states(
      "key ctrl+g;press Dungeon;press Easy;press 2;press Seed;key ctrl+a;type 42;press Make "
      "it;wait;"
      "state;command all-tools;key F3;press Making;wait;state;press Step forward;state;press "
      "Pillars;state");
  EXPECT_EQ(states[0]["title"], made({"dungeon", 42, Tiling::Square, 1, 2}).title);
  EXPECT_EQ(states[1]["debugger"], "Section 1 of the loop");
  EXPECT_EQ(states[2]["debugger"], "Rectangular room");
  EXPECT_EQ(states[3]["debugger"], "Pillars");
  const Json later = window.after("key h;wait;key shift+h");
  EXPECT_EQ(later["title"], states[0]["title"]);
  EXPECT_EQ(later["solved"], true);
}

TEST(PuzzleOfTheDay, DiffersFromDayToDay) {
  using std::chrono::year;
  EXPECT_EQ(recipeOfTheDay(year(2027) / 1 / 3).toNote(), "Generated: dungeon 20270103 square 3 5");
  EXPECT_EQ(recipeOfTheDay(year(2027) / 1 / 4).toNote(), "Generated: crates 20270104 square 2 5");
}

}  // namespace
}  // namespace nudge::test
