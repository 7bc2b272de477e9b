#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "files/collection_files.h"
#include "files/collection_writing.h"
#include "ice/game/ice_game.h"
#include "ice/game/ice_setup.h"
#include "ice/generate/outlines.h"
#include "ice/generate/rink_generator.h"
#include "ice/notation/board_text.h"
#include "search/budget.h"
#include "support/ice_levels.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

Answer solved(const Game& game) {
  Budget unlimited;
  return game.advisor().solve({}, unlimited, nullptr);
}

TEST(IceSolver, AgreesWithAPlainSearchOnRandomLevels) {
  Dice dice(81);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 1500; ++round) {
    ice::Board board = ice::rinkOf(ice::Outline::Oblong, {dice.between(3, 4), 3});
    ice::addPenguinWithNest(board, dice);
    for (int count = 0; count < 2; ++count)
      dice.pick(ice::themes().all().subspan(1)).add(board, dice);
    board.edges[dice.below(board.edges.size())] = ice::Edge::Open;
    const ice::IceSetup setup(board);
    if (setup.problem() || board.critters.size() > 3) continue;
    SCOPED_TRACE(setup.text());
    ASSERT_EQ(writeBoard(ice::readBoard(setup.text())), setup.text());
    const auto game = setup.start(PlayMode::Forward);
    const std::optional<std::uint32_t> expected = plainIceSolve(*ice::positionOf(*game).level);
    const Answer answer = solved(*game);
    ++outcomes[expected ? 1 : 0];
    ASSERT_EQ(answer.verdict, expected ? Verdict::Found : Verdict::Impossible);
    if (!expected) continue;
    const Replay played = replay(setup, game->notation().write(answer.moves));
    ASSERT_TRUE(played.solved);
    ASSERT_EQ(played.score.moves, expected);
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(200)));
}

TEST(IceSolver, ReplaysEveryPublishedSolutionAndMatchesItsLength) {
  SKIP_WITHOUT_CORPUS();
  const auto table = readTable(inCorpus("ice/expected.tsv"));
  ASSERT_EQ(table.size(), 56);
  for (const auto& row : table) {
    const LevelRecord level = loadCollection(inCorpus("ice/" + row[0] + ".txt")).levels[0];
    const auto game = level.setup->start(PlayMode::Forward);
    EXPECT_TRUE(replay(*level.setup, level.games.at(0).moves).solved) << row[0];
    const auto length = static_cast<int>(game->costOf(solved(*game).moves).moves);
    EXPECT_TRUE(length == std::stoi(row[1]) ||
                (row[2] == "recorded" && length > 0 && length < std::stoi(row[1])))
        << row[0] << ' ' << length;
  }
}

TEST(IceFiles, AreReadHoweverTheyWereSavedAndNameTheirFaults) {
  const ScratchFolder folder;
  const std::string clean = writeBoard(fencedIce("...|...", "1 1 red penguin|2 3 red nest"));
  const auto identityOf = [&](const std::string& text) {
    return loadCollection(folder.write("a.txt", text)).levels[0].setup->identity();
  };
  EXPECT_EQ(identityOf("\xEF\xBB\xBF" + replaceAll(clean, "\n", "  \r\n")), identityOf(clean));
  const auto errorOf = [&](std::string_view from, std::string_view to) {
    return runNudge({"solve", folder.write("b.txt", replaceAll(clean, from, to))}).errors;
  };
  EXPECT_THAT(errorOf("2 3 red", "2 4 red"),
              HasSubstr("b.txt:12: row 2, column 4 is outside the grid"));
  EXPECT_THAT(errorOf("penguin", "puffin"), HasSubstr("b.txt:11: expected penguin, seal or nest"));
  EXPECT_THAT(errorOf("|..|\n|..|", "|..|\n|.|"),
              HasSubstr("b.txt:5: this row of vertical edges is 3 long"));
}

TEST(IceFiles, KeepLongNotesAndLeaveAStrangersSolutionAlone) {
  const ScratchFolder folder;
  const auto setup =
      std::make_shared<ice::IceSetup>(fencedIce("..", "1 1 red penguin|1 2 red nest"));
  const Collection before{
      "Title",
      {},
      "About it",
      {{"One", {}, std::string(9000, 'n'), {{"Mine", "1 1 R", "Quick"}}, setup}}};
  const std::string strangers = folder.write("a.solution", "");
  saveCollection(before, folder / "a.txt");
  const Collection after = loadCollection(folder / "a.txt");
  EXPECT_EQ(std::tuple(after.notes, after.levels[0].notes, after.levels[0].games),
            std::tuple(before.notes, before.levels[0].notes, before.levels[0].games));
  EXPECT_EQ(bytesOf(strangers), "");
}

TEST(IceFiles, AreNotPlayableWithTwoCrittersOnACellOrNothingToDo) {
  const auto causeOf = [](std::string_view objects) {
    return findProblem(fencedIce("..", objects)).value().cause;
  };
  EXPECT_THAT(causeOf("1 1 red penguin|1 1 blue seal"), HasSubstr("two critters"));
  EXPECT_THAT(causeOf("1 1 red penguin"), HasSubstr("nothing to do"));
}

TEST(IceFiles, AreGeneratedAsAFolderInThePublishedFormat) {
  const ScratchFolder folder;
  ASSERT_EQ(runNudge({"generate", "ice", "--seed", "5", "--count", "2", "--difficulty", "1", "-o",
                      folder / "out"})
                .exit,
            cli::Exit::Yes);
  EXPECT_EQ(runNudge({"verify", folder / "out", "--json"}).lines().size(), 2);
  EXPECT_EQ(
      runNudge({"verify", folder / "out/002.txt", "--solution-file", folder / "out/002.solution"})
          .exit,
      cli::Exit::Yes);
}

class IceInTheWindow : public testing::Test {
 protected:
  void use(std::string_view tiles, std::string_view objects) {
    window.useArguments({window.folder().write("a.txt", writeBoard(fencedIce(tiles, objects)))});
  }

  ScriptedWindow window;
};

TEST_F(IceInTheWindow, IsWonBySwipeKeyAndTapAndResumed) {
  use("...|...", "1 1 red penguin|2 3 red nest");
  const auto states = window.states(
      "key F6;press One critter;touch-drag 0,0 1,0;key Down;wait;state;key r;touch "
      "0,0;wait;state;touch 2,1;wait;state;key "
      "z;wait;state");
  EXPECT_EQ(states[0]["solved"], true);
  EXPECT_EQ(states[1]["targets"], 3);
  EXPECT_EQ(states[2]["solved"], true);
  EXPECT_EQ(states[3]["moves"], 0);
  EXPECT_EQ(window.after("key y")["solution"], states[2]["solution"]);
}

TEST_F(IceInTheWindow, ExplainsWarnsAndHints) {
  use("..~|...", "1 1 red penguin|2 3 red nest");
  const auto states = window.states(
      "touch 2,0;state;key Right;wait;state;press Go back;key h;wait;key h;wait;state;key shift+h;"
      "wait;state");
  EXPECT_THAT(states[0]["message"], HasSubstr("Water"));
  EXPECT_EQ(states[1]["message"], "The penguin fell in");
  EXPECT_EQ(states[2]["message"], "Slide the red penguin down");
  EXPECT_EQ(states[3]["solved"], true);
}

TEST_F(IceInTheWindow, OnlyAllWarningsTellThatTheNestIsOutOfReach) {
  use("...|...", "1 2 red penguin|2 2 red nest");
  EXPECT_EQ(window.after("key Left")["card"], nullptr);
  EXPECT_EQ(window.after("key F2;press All;key Escape")["card"],
            "The penguin can't get home from here");
}

TEST_F(IceInTheWindow, AsksBeforeAPlanThatLosesAPenguin) {
  use(".A.|.~~", "1 1 red penguin|2 1 blue penguin|toggle A floor 2 1|1 3 red nest");
  const auto states = window.states(
      "key F6;press Clear the way;touch 0,0;touch 2,0;wait;state;touch 2,0;wait;state");
  EXPECT_THAT(states[0]["message"], HasSubstr("loses the blue penguin"));
  EXPECT_EQ(states[0]["moves"], 0);
  EXPECT_EQ(states[1]["solved"], true);
}

TEST_F(IceInTheWindow, OffersImportsSwapsAndRecursion) {
  use("....",
      "1 1 red penguin|import red crutch|1 2 recur|1 2 swap blue penguin with crutch|1 3 blue "
      "nest");
  const Json state = window.after(
      "press Give red a crutch;key Right;press Recur;key Right;press Swap for blue penguin + "
      "crutch;key Right");
  EXPECT_EQ(state["solved"], true);
  EXPECT_EQ(state["moves"], 5);
}

TEST_F(IceInTheWindow, IsMadeInTheEditorAndRecovered) {
  window.run("key ctrl+n;press Ice;press Nest;click 6,0;press Critters;click 0,0;wait");
  EXPECT_EQ(window.after("press Test;key Right")["solved"], true);
}

}  // namespace
}  // namespace nudge::test
