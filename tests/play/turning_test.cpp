#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "files/catalogue.h"
#include "files/puzzles.h"
#include "support/boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using Kind = Transform::Kind;
using testing::HasSubstr;

LevelRecord transformed(const LevelRecord& level, Transform transform) {
  return puzzleOf(*level.setup).transform(level, transform);
}

// Returns how many of the turns were not refused.
int checkTurnsOf(const LevelRecord& level) {
  SCOPED_TRACE(level.title);
  int turns = 0;
  for (const Transform transform : {Transform{Kind::Rotate},
                                    {Kind::Rotate, 2},
                                    {Kind::MirrorLeftToRight},
                                    {Kind::MirrorTopToBottom}}) {
    LevelRecord turned;
    try {
      turned = transformed(level, transform);
    } catch (const InputError& error) {
      const bool isMirror = transform.kind != Kind::Rotate;
      EXPECT_THAT(error.what(), testing::AnyOf(HasSubstr("a block"),
                                               HasSubstr(isMirror ? "clockwise" : "a block")));
      continue;
    }
    ++turns;
    EXPECT_EQ(parseCollection(exactTextOf(turned.setup), "turned").levels.at(0).setup->identity(),
              turned.setup->identity());
    for (std::size_t game = 0; game < level.games.size(); ++game) {
      const Replay before = replayStored(*level.setup, level.games[game].moves);
      const Replay after = replayStored(*turned.setup, turned.games.at(game).moves);
      EXPECT_EQ(std::pair(after.solved, after.score), std::pair(before.solved, before.score));
    }
    EXPECT_EQ(transformed(turned, {transform.kind, -transform.steps}).setup->identity(),
              level.setup->identity());
  }
  return turns;
}

TEST(Turning, KeepsTheSolutionsOfOurIceAndRailLevels) {
  for (const char* pack :
       {"ice-lessons.txt", "ice-floes.txt", "rail-lessons.json", "rail-lines.json"}) {
    for (const LevelRecord& level : loadCollection(std::string(kBuiltInPrefix) + pack).levels)
      EXPECT_GE(checkTurnsOf(level), 2) << level.title;
  }
}

TEST(Turning, KeepsTheSolutionsOfPublishedIceAndRailLevels) {
  SKIP_WITHOUT_CORPUS();
  for (const char* folder : {"ice", "rails"}) {
    int turns = 0;
    for (const LevelRecord& level : loadCollection(inCorpus(folder)).levels)
      turns += level.setup->problem() ? 0 : checkTurnsOf(level);
    EXPECT_GT(turns, 150) << folder;
  }
}

TEST(Turning, KeepsTheCommentsInAnIceSolution) {
  LevelRecord level =
      parseCollection("...\n\n|..|\n\n---\n---\n\n1 1 red penguin\n1 3 red nest\n", "a")
          .levels.at(0);
  level.games = {{"Solution", "# 1 1 R\n1 1 Red Penguin  R  # Done"}};
  EXPECT_EQ(transformed(level, {Kind::Rotate, -1}).games[0].moves,
            "# 1 1 R\n3 1 Red Penguin  U  # Done");
  EXPECT_THROW(transformed(level, {Kind::Tidy}), InputError);
}

TEST(Turning, DoesNotStrandTheCursorOffTheBoard) {
  ScriptedWindow window;
  window.use("#########|#@ $   .#|#########");
  const auto states =
      window.states("key e;key Right;key Right;key Right;key ];state;key Left;key Space;state");
  EXPECT_NE(states[1]["draft"], states[0]["draft"]);
}

TEST(Turning, IsOneUndoEntryInTheEditorOfIceAndRails) {
  for (const char* pack : {"nudge:ice-lessons.txt", "nudge:rail-lessons.json"}) {
    ScriptedWindow window;
    window.useArguments({pack});
    const auto states = window.states("key e;state;key ];state;key z;state");
    EXPECT_EQ(states[1]["draft"],
              transformed(loadCollection(pack).levels[0], {Kind::Rotate}).setup->rows());
    EXPECT_NE(states[1]["draft"], states[0]["draft"]);
    EXPECT_EQ(states[2]["draft"], states[0]["draft"]);
  }
}

TEST(Twins, HaveTheSameIdentitiesHoweverTheyAreWorkedOut) {
  Random random(3);
  const Puzzle& crates = *puzzles().front();
  for (int round = 0; round < 200; ++round) {
    const auto setup = std::make_shared<const crates::CrateSetup>(randomBoard(random, {}));
    const std::vector<std::string> quick = crates.twinIdentities(setup);
    EXPECT_EQ(quick.front(), setup->identity());
    ASSERT_THAT(quick, testing::UnorderedElementsAreArray(crates.Puzzle::twinIdentities(setup)));
  }
}

TEST(Twins, ShareTheirSolutions) {
  Random random(4);
  const Puzzle& crates = *puzzles().front();
  for (int round = 0; round < 200; ++round) {
    const SolvedBoard solved = randomSolvedBoard(
        random, {kTilings[round % kTilings.size()], 6, 3, round % 3 == 0 ? 2 : 1});
    const LevelRecord level{.setup = std::make_shared<const crates::CrateSetup>(solved.board)};
    LevelRecord twin = crates.transform(level, {Transform::Kind::Rotate, below(random, 6)});
    if (below(random, 2) == 0) twin = crates.transform(twin, {Transform::Kind::MirrorTopToBottom});
    SCOPED_TRACE(pictureOf(solved.board) + " " + pictureOf(twin.setup->rows()));
    ASSERT_THAT(crates.twinIdentities(twin.setup), testing::Contains(level.setup->identity()));
    const auto moves = crates.movesFromTwin(twin.setup, level.setup->identity(), solved.solution);
    ASSERT_TRUE(replayStored(*twin.setup, moves.value()).solved);
  }
}

}  // namespace
}  // namespace nudge::test
