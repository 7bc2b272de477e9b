#include <fmt/core.h>
#include <gmock/gmock.h>

#include "ice/game/ice_game.h"
#include "ice/game/ice_setup.h"
#include "ice/notation/board_text.h"
#include "support/ice_levels.h"
#include "ui/words/reasons.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

// Every critter in order, as "row column item" or "gone", and then the loose items.
std::string after(const ice::Board& board, std::string_view moves) {
  const auto game = ice::IceSetup(board).start(PlayMode::Forward);
  const ParsedMoves parsed = game->notation().read(moves);
  if (parsed.error) return ui::wordsFor(*parsed.error);
  game->applyAll(parsed.moves);
  std::vector<std::string> parts;
  const auto add = [&](ice::Place place, ice::Item item) {
    parts.push_back(fmt::format("{} {}{}", pointOf(place).y + 1, pointOf(place).x + 1,
                                item == ice::Item::None ? "" : " " + std::string(nameOf(item))));
  };
  const ice::State& state = ice::positionOf(*game).state;
  for (const ice::Critter& critter : state.critters())
    critter.gone ? void(parts.emplace_back("gone")) : add(critter.at, critter.held);
  for (const ice::LooseItem loose : state.items()) add(loose.at, loose.item);
  return join(parts, ", ") + (game->solved() ? ", won" : "");
}

TEST(IceRules, ADustyNestHoldsItsPenguinAndCounts) {
  const ice::Board board = fencedIce("..*", "1 1 red penguin|1 3 red nest");
  EXPECT_EQ(after(board, "1 1 R"), "1 3, won");
  EXPECT_THAT(after(board, "1 1 RL"), HasSubstr("Dust holds"));
}

TEST(IceRules, TheFinalSweepDrownsOnCrackedFloorAndLeavesItWhole) {
  const ice::Board board =
      fencedIce("..x.", "1 1 red penguin|1 2 blue penguin|1 2 crutch|1 4 red nest");
  EXPECT_EQ(after(board, "1 2 R\n1 1 R"), "1 4, gone, won");
}

TEST(IceRules, CrackedFloorBearsOneCrossing) {
  EXPECT_EQ(after(fencedIce(".x..", "1 1 red penguin|1 3 red nest"), "1 1 RL"), "gone");
}

TEST(IceRules, AReboundFromAWallOntoATeleportTakesIt) {
  const ice::Board board =
      fencedIce("...|...", "1 2 teleport 2 1|1 2 red penguin|1 2 spring|2 3 red nest");
  EXPECT_EQ(after(board, "1 2 R"), "2 1 spring");
}

TEST(IceRules, AStruckSpringWithNoRoomIsGoneEvenAtItsOwnColour) {
  ice::Board board =
      fencedIce("....", "1 1 red penguin|1 1 hammer|1 2 blue penguin|1 2 spring|1 4 red nest");
  EXPECT_EQ(after(board, "1 1 R"), "1 2 hammer, 1 3 spring");
  board.edge({1, 0}, Direction::Right) = ice::Edge::Blue;
  EXPECT_EQ(after(board, "1 1 R"), "1 2 hammer, gone");
}

TEST(IceRules, AStruckCritterThatEndsUnderTheHammerIsGone) {
  ice::Board board = fencedIce("...", "1 1 red penguin|1 1 hammer|1 2 blue penguin|1 3 red nest");
  board.edge({1, 0}, Direction::Right) = ice::Edge::Cracked;
  EXPECT_EQ(after(board, "1 1 R"), "1 2 hammer, gone");
}

TEST(IceRules, ALooseRocketStopsTheFollowThroughAndAStruckCritterThatCannotMoveIsGone) {
  ice::Board board =
      fencedIce("...", "1 1 red penguin|1 1 hammer|1 2 blue penguin|1 3 rocket|1 3 red nest");
  board.edge({1, 0}, Direction::Right) = ice::Edge::Solid;
  EXPECT_EQ(after(board, "1 1 R"), "1 1 hammer, gone, 1 3 rocket");
}

TEST(IceRules, ATeleportKnocksOutWhoeverIsAtItsTarget) {
  const std::string objects = "1 2 teleport 2 1|1 1 red penguin|2 1 blue penguin|2 2 red nest";
  EXPECT_EQ(after(fencedIce("...|...", objects), "1 1 R"), "2 3, gone");
  EXPECT_EQ(after(fencedIce("...|...", objects + "|1 1 crutch"), "1 1 R"), "1 2 crutch, gone");
}

TEST(IceRules, ABystanderDrownsBetweenStepsEvenIfTheFloorComesBack) {
  const ice::Board board =
      fencedIce(".AA.|....", "1 1 red penguin|2 1 blue penguin|toggle A floor 2 1|2 2 red nest");
  EXPECT_EQ(after(board, "1 1 R"), "1 4, gone");
}

TEST(IceRules, AnItemBouncesClockwiseAndNoMoreThanFourTimes) {
  ice::Board board =
      fencedIce("....|....", "1 1 red penguin|1 1 spring|1 2 crutch|1 3 hammer|2 1 red nest");
  board.edge({1, 0}, Direction::Right) = ice::Edge::Solid;
  EXPECT_EQ(after(board, "1 1 R"), "1 2 crutch, 2 3 hammer, 1 3 spring");
  board.items.insert(board.items.end(), {{{2, 1}, ice::Item::Bomb}, {{1, 1}, ice::Item::Rocket}});
  // The rocket comes round to the penguin and carries it off. Its crutch is the fourth bounce, and
  // a fifth would have made a second hammer.
  EXPECT_EQ(after(board, "1 1 R"), "gone, 2 2 bomb, 2 3 hammer, 1 3 spring");
}

TEST(IceRules, EndlessMovementEnds) {
  EXPECT_EQ(after(fencedIce("....", "1 1 red penguin|1 3 teleport 1 2|1 4 red nest"), "1 1 R"),
            "gone");
  EXPECT_EQ(after(fencedIce(".|.", "1 1 red penguin|1 1 spring|2 1 red nest"), "1 1 R"), "gone");
  EXPECT_THAT(after(fencedIce(".#.", "1 1 red penguin|1 3 red nest"), "1 1 R"),
              HasSubstr("proper end"));
}

TEST(IceRules, ImportsCountInFileOrderAndOnlyAtTheStart) {
  const ice::Board board =
      fencedIce("...", "1 1 red penguin|import red spring|import red crutch|1 2 red nest");
  EXPECT_EQ(after(board, "Import Red Crutch\nImport Red Spring"), "1 1 crutch");
  EXPECT_THAT(after(board, "1 1 R\nImport Red Spring"), HasSubstr("before the first move"));
}

TEST(IceNotation, ChecksDescriptionsAndNamesTheLineOfNonsense) {
  const ice::Board board = fencedIce("...", "1 1 red penguin|1 2 red nest");
  EXPECT_EQ(after(board, "# a remark\n1 1 Blue Penguin R"),
            "line 2: the critter there is 1 1 Red Penguin");
  EXPECT_THAT([&] { after(board, "1 1 R\n1 3 X"); },
              testing::ThrowsMessage<InputError>(HasSubstr("line 2: ")));
}

}  // namespace
}  // namespace nudge::test
