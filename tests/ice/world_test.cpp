#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <deque>

#include "base/text.h"
#include "files/collection_writing.h"
#include "files/level_saving.h"
#include "files/puzzles.h"
#include "ice/game/ice_game.h"
#include "ice/game/ice_setup.h"
#include "ice/generate/outlines.h"
#include "ice/generate/themes.h"
#include "ice/rules/position.h"
#include "search/budget.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

// Its one sublevel needs a crutch, which lies out of the way.
std::string sampleWorld() { return bytesOf(inSourceTree("tests/samples/levels-2.ice.txt")); }

std::string keyOfWorld(const ice::Position& position) {
  return std::string(reinterpret_cast<const char*>(&position.state), sizeof position.state) +
         (position.outer
              ? static_cast<char>(position.outer->sublevel) + keyOfWorld(position.outer->position)
              : "");
}

// Breadth first over whole positions, one action at a time, in and out of every level.
std::optional<std::uint32_t> plainWorldSolve(const ice::Position& start) {
  std::deque<std::pair<ice::Position, std::uint32_t>> queue{{start, 0}};
  std::set<std::string> seen;
  while (!queue.empty()) {
    const auto [position, actions] = queue.front();
    queue.pop_front();
    if (position.level->isWon(position.state)) return actions;
    if (!seen.insert(keyOfWorld(position)).second) continue;
    std::vector<ice::Action> choices = offersIn(*position.level, position.state);
    for (const Direction way : kWays) choices.push_back({ice::Action::Kind::Slide, 0, way});
    for (const ice::Action action : choices) {
      if (ice::State trial = position.state; !perform(*position.level, trial, action).accepted())
        continue;
      ice::Position next = position;
      play(next, action.move());
      action.counts() ? void(queue.emplace_back(next, actions + 1))
                      : void(queue.emplace_front(next, actions));
    }
  }
  return std::nullopt;
}

ice::Board randomWorld(Dice& dice, int depth) {
  ice::Board board = ice::rinkOf(ice::Outline::Oblong, {dice.between(2, 3), 2});
  if (depth == 0) {
    ice::addPenguinWithNest(board, dice);
  } else {
    board.critters.push_back({ice::spareCell(board, dice)});
  }
  if (dice.oneIn(2))
    board.items.push_back(
        {ice::spareCell(board, dice), dice.oneIn(2) ? ice::Item::Spring : ice::Item::Crutch});
  for (int count = depth; count > 0; --count) {
    const Point at = ice::spareCell(board, dice);
    board.entrances.push_back(
        {at, std::to_string(count), 0,
         std::make_shared<ice::Sublevel>(ice::Sublevel{.board = randomWorld(dice, count - 1)})});
  }
  if (dice.oneIn(4)) board.recursion = ice::spareCell(board, dice);
  return board;
}

TEST(IceWorlds, AreSolvedInAsFewActionsAsByAPlainSearchFromAnyPosition) {
  Dice dice(7);
  std::array<int, 2> outcomes{};
  int fromInside = 0;
  for (int round = 0; round < 300; ++round) {
    const auto game = ice::IceSetup(randomWorld(dice, dice.between(1, 2))).start(PlayMode::Forward);
    for (int moves = dice.between(0, 8); moves > 0 && !game->solved(); --moves) {
      const std::vector<Offer> offers = game->planner().offers();
      const Request request = !offers.empty() && dice.oneIn(2)
                                  ? dice.pick(offers).request
                                  : *game->planner().requestFor(query::Step{dice.pick(kWays)}, {});
      Budget unlimited;
      game->applyAll(request.search(unlimited, nullptr).moves);
    }
    fromInside += game->visit() ? 1 : 0;
    const std::optional<std::uint32_t> expected = plainWorldSolve(ice::positionOf(*game));
    Budget unlimited;
    const Answer answer = game->advisor().solve({}, unlimited, nullptr);
    ++outcomes[expected ? 1 : 0];
    ASSERT_EQ(answer.verdict, expected ? Verdict::Found : Verdict::Impossible) << round;
    if (!expected) continue;
    ASSERT_EQ(game->costOf(answer.moves).moves, expected) << round;
    ASSERT_TRUE(answer.optimal);
    game->applyAll(answer.moves);
    ASSERT_TRUE(game->solved());
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(40)));
  EXPECT_GT(fromInside, 20);
}

TEST(IceWorlds, OfferOnlyWhatIsCarriedIn) {
  const Collection world = parseCollection(sampleWorld(), "a.txt");
  EXPECT_TRUE(replay(*world.levels[0].setup, world.levels[0].games[0].moves).solved);
  EXPECT_TRUE(replay(*world.levels[1].setup, world.levels[1].games[0].moves).solved);
  EXPECT_EQ(replay(*world.levels[0].setup, "1 1 R\nEnter 1 3\nImport Red Crutch")
                .error.value()
                .reason.why,
            Why::NoSuchImport);
  EXPECT_EQ(replay(*world.levels[0].setup, "Leave").error.value().reason.why, Why::NoOuterLevel);
}

TEST(IceWorlds, AreOnlyMadeByANoteSoThatAPublishedEntranceStillWins) {
  const Collection unlinked = parseCollection(
      replaceAll(replaceAll(sampleWorld(), "# Sublevel: Cave\n", ""), "The cave", "Cave"), "a.txt");
  EXPECT_TRUE(replay(*unlinked.levels[0].setup, "1 1 R").solved);
  EXPECT_FALSE(replay(*parseCollection(sampleWorld(), "a.txt").levels[0].setup, "1 1 R").solved);
}

TEST(IceWorlds, NameTheLineOfAnEntranceThatCannotWork) {
  const ScratchFolder folder;
  const auto errorOf = [&](const std::string& text) {
    return runNudge({"solve", folder.write("a.txt", text), "--level", "1"}).errors;
  };
  EXPECT_THAT(errorOf(replaceAll(sampleWorld(), "import red crutch", "1 4 level Cave")),
              HasSubstr("a.txt:35: the sublevel Cave is inside itself"));
  EXPECT_THAT(errorOf(replaceAll(sampleWorld(), "1 2 red nest", "1 9 red nest")),
              HasSubstr("a.txt:14: the sublevel Cave cannot be played"));
  EXPECT_THAT(errorOf(replaceAll(sampleWorld(), "2 1 crutch", "1 3 level Cave")),
              HasSubstr("a.txt:15: that cell already leads to a sublevel"));
}

TEST(IceWorlds, AreNotAddedToAFileWhereAnotherLevelHasTheNameOfASublevel) {
  const ScratchFolder folder;
  const std::string other = replaceAll(sampleWorld(), "import red crutch", "import red spring");
  const std::string file = folder.write("a.txt", other);
  const LevelRecord outside = parseCollection(sampleWorld(), "b.txt").levels[0];
  EXPECT_THAT([&] { appendLevels({.levels = {outside}}, file, {}); },
              testing::ThrowsMessage<InputError>(HasSubstr("would be the sublevel Cave")));
  EXPECT_EQ(readTextFile(file), other);
}

TEST(IceWorlds, TakeTheirSublevelsAlongWhenWrittenOrTurned) {
  const ScratchFolder folder;
  const std::string file = folder.write("a.txt", sampleWorld());
  ASSERT_EQ(runNudge({"convert", file, folder / "b.txt", "--level", "1", "--rotate", "1"}).exit,
            cli::Exit::Yes);
  const Collection turned = loadCollection(folder / "b.txt");
  ASSERT_EQ(turned.levels.size(), 2);
  EXPECT_EQ(turned.levels[1].setup->size(), (Size{1, 4}));
  EXPECT_TRUE(replay(*turned.levels[0].setup, turned.levels[0].games[0].moves).solved);

  const LevelRecord outside = loadCollection(file).levels[0];
  appendLevels({.levels = {outside}},
               folder.write("c.txt", replaceAll(sampleWorld(), "Cave", "Den")), {});
  EXPECT_EQ(loadCollection(folder / "c.txt").levels.at(2).setup->identity(),
            outside.setup->identity());
}

TEST(IceWorlds, FollowAChangeToASublevelThatIsSavedInPlace) {
  const ScratchFolder folder;
  const std::string file = folder.write("a.txt", sampleWorld());
  LevelRecord cave = loadCollection(file).levels[1];
  const LevelOrigin origin{file, {}, 1, exactTextOf(cave.setup)};
  ice::Board board = ice::asIce(*cave.setup).board();
  board.edge({1, 0}, Direction::Right) = ice::Edge::Solid;
  cave.setup = std::make_shared<ice::IceSetup>(board);
  saveLevel(cave, origin);
  EXPECT_TRUE(replay(*loadCollection(file).levels[0].setup, "1 1 R\nEnter 1 3\n1 1 R").solved);
}

class IceWorldInTheWindow : public testing::Test {
 protected:
  void open(const char* level) { window.useArguments({file, "--level", level}); }

  ScriptedWindow window;
  std::string file = window.folder().write("a.txt", sampleWorld());
};

TEST_F(IceWorldInTheWindow, IsEnteredRestartedResumedAndLeftForAnItem) {
  open("1");
  const auto inside =
      window.states("key Right;press Enter The cave;key Right;wait;state;press Restart;wait;state");
  EXPECT_EQ(inside[0]["sublevel"], "The cave");
  EXPECT_THAT(inside[0]["board"], testing::ElementsAre("...r"));
  EXPECT_EQ(inside[0]["message"], "");
  EXPECT_THAT(inside[1]["board"], testing::ElementsAre("r..."));

  const auto states = window.states(
      "state;key h;wait;key h;key h;wait;state;key h;key Down;key Left;key Up;key Right;key Right;"
      "press Enter The cave;press Give red a crutch;wait;touch-drag 0,0 1,0;wait;state");
  EXPECT_EQ(states[0]["sublevel"], "The cave");
  EXPECT_EQ(states[1]["message"], "Leave, and come back with a crutch");
  EXPECT_EQ(states[2]["sublevel"], nullptr);
  EXPECT_EQ(states[2]["solved"], true);
}

TEST_F(IceWorldInTheWindow, SharesOneRecordWithItsSublevel) {
  open("1");
  const std::string wayIn = "key r;key Down;key Up;key Right;key Right;press Enter The cave;";
  window.after(wayIn + "press Give red a crutch;key Right");
  const Json alone =
      runNudge({"progress", file, "--level", "2", "--json", "--data-dir", window.folder() / "data"})
          .lines()
          .at(0);
  EXPECT_EQ(alone["solved"], true);
  EXPECT_EQ(window.after(wayIn + "press Repeat")["solved"], true);
}

class TwoIgloos : public IceWorldInTheWindow {
 protected:
  // Three rinks of one row. The first leads to the others, which one slide wins.
  TwoIgloos() {
    const auto rink = [](std::string_view notes, std::string_view objects) {
      return fmt::format("{}\n....\n\n|...|\n\n----\n----\n\n1 2 red penguin\n{}\n", notes,
                         objects);
    };
    file =
        window.folder().write("a.txt", rink("", "1 1 level West\n1 4 level East") + "# ----\n" +
                                           rink("# Sublevel: West", "1 1 red nest") + "# ----\n" +
                                           rink("# Sublevel: East", "1 4 red nest"));
    open("1");
  }

  // The help in each solution of that level.
  std::vector<std::string> assistanceIn(const char* level) {
    const Json record = runNudge({"progress", file, "--level", level, "--json", "--data-dir",
                                  window.folder() / "data"})
                            .lines()
                            .at(0);
    std::vector<std::string> assistances;
    for (const Json& solution : record["solutions"]) assistances.push_back(solution["help"]);
    return assistances;
  }
};

TEST_F(TwoIgloos, AHintInOneNeitherPlaysTheOtherNorCostsItsStar) {
  const Json outside = window.after("key Left;press Enter West;key h;wait;key shift+h");
  EXPECT_EQ(outside["moves"], 3);
  EXPECT_THAT(assistanceIn("2"), testing::ElementsAre("Hints"));
  EXPECT_THAT(assistanceIn("3"), testing::IsEmpty());

  EXPECT_EQ(window.after("key Right;press Enter East;key Right")["solved"], true);
  EXPECT_THAT(assistanceIn("3"), testing::ElementsAre("None"));
  EXPECT_THAT(assistanceIn("1"), testing::ElementsAre("Hints"));
}

TEST_F(TwoIgloos, AHintThatWasOnlySeenStillCountsAfterAPause) {
  window.after("key Left;press Enter West;key h");
  window.after("key Left");
  EXPECT_THAT(assistanceIn("2"), testing::ElementsAre("Hints"));
}

TEST_F(TwoIgloos, AreBothKeptWhenAHintPlaysTheWholeWorld) {
  EXPECT_EQ(window.after("key h;wait;key shift+h")["solved"], true);
  EXPECT_THAT(assistanceIn("2"), testing::ElementsAre("Hints"));
  EXPECT_THAT(assistanceIn("3"), testing::ElementsAre("Hints"));
}

TEST_F(IceWorldInTheWindow, WarnsOfALossInASublevelOnlyUntilThatIsLeft) {
  window.useArguments(
      {window.folder().write("a.txt", replaceAll(sampleWorld(), "|...|", "|...."))});
  const auto states = window.states(
      "key Right;press Enter The cave;key Right;wait;state;press Leave;wait;state;key "
      "shift+Backspace;wait;state");
  EXPECT_EQ(states[0]["card"], "The penguin fell in");
  EXPECT_EQ(states[1]["card"], nullptr);
  EXPECT_EQ(states[2]["moves"], 4);
}

}  // namespace
}  // namespace nudge::test
