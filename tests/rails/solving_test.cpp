#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "files/collection_files.h"
#include "rails/game/rail_game.h"
#include "rails/game/rail_setup.h"
#include "rails/rules/layout_change.h"
#include "search/budget.h"
#include "support/program.h"
#include "support/rail_levels.h"

namespace nudge::test {
namespace {

Answer fewestPieces(const Game& game, std::size_t threads = 1) {
  Budget unlimited;
  return game.advisor().solve({.threads = threads, .optimal = Preference::FewestMoves}, unlimited,
                              nullptr);
}

TEST(RailSolver, AgreesWithTryingEveryLayoutOnRandomLevels) {
  Dice dice(91);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 1200; ++round) {
    const rails::RailSetup setup(smallRailBoard(dice, round % 8 == 0 ? 4 : 3));
    const auto game = setup.start(PlayMode::Forward);
    const auto expected = plainRailSolve(*rails::positionOf(*game).level);
    const Answer answer = fewestPieces(*game);
    ++outcomes[expected ? 1 : 0];
    ASSERT_EQ(answer.verdict, expected ? Verdict::Found : Verdict::Impossible) << setup.identity();
    if (!expected) continue;
    const Replay played = replay(setup, game->notation().write(answer.moves));
    ASSERT_TRUE(played.solved && answer.optimal) << setup.identity();
    ASSERT_EQ(played.score.moves, expected) << setup.identity();
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(200)));
}

TEST(RailSolver, ProvesEveryPublishedMinimumOnOneThreadOrSeveral) {
  SKIP_WITHOUT_CORPUS();
  const Collection collection = loadCollection(inCorpus("rails/levels.json"));
  std::size_t proved = 0;
  for (const auto& row : readTable(inCorpus("rails/expected.tsv"))) {
    if (row[3] != "minimum_two_solvers") continue;
    const auto level = std::ranges::find(collection.levels, row[0], &LevelRecord::title);
    const auto game = level->setup->start(PlayMode::Forward);
    for (const std::size_t threads : {1, 3}) {
      const Answer answer = fewestPieces(*game, threads);
      EXPECT_EQ(std::to_string(game->costOf(answer.moves).moves), row[2]) << row[0];
      proved += answer.optimal;
      EXPECT_TRUE((row[0] != "1-6" && row[0] != "1-9") || answer.nodes < 100) << row[0];
    }
  }
  EXPECT_EQ(proved, 2 * 197);
}

TEST(RailSolver, FindsTwoLevelsOfFormatAUnsolvable) {
  SKIP_WITHOUT_CORPUS();
  std::string statuses;
  for (const Json& line : runNudge({"solve", inCorpus("rails/format-a"), "--json"}).lines())
    statuses += line["status"].get<std::string>() + ' ';
  EXPECT_EQ(statuses, "solved unsolvable solved unsolvable solved solved ");
}

TEST(RailSolver, NeverCallsALevelUnsolvableForLackOfTime) {
  const auto game = loadCollection("nudge:rail-lines.json").levels.back().setup->start({});
  Budget none;
  none.cancel();
  EXPECT_EQ(game->advisor().solve({}, none, nullptr).verdict, Verdict::GaveUp);
}

TEST(RailSolver, CrossesTheLargestBoard) {
  for (const int side : {15, rails::Board::kLongestSide}) {
    rails::Board board({side, side});
    board[{0, 0}] = rails::Tile::rail(rails::Piece::LeftRight);
    board[{side - 1, side - 1}] = {.ground = rails::Ground::Engine, .side = Direction::Left};
    board.cars.push_back({{0, 0}, Direction::Right});
    board.pieces = 100;
    const Answer answer = fewestPieces(*rails::RailSetup(board).start({}));
    EXPECT_TRUE(answer.optimal);
    EXPECT_EQ(answer.moves.size(), 2 * side - 3);
  }
}

// What a hint makes of the layout that these moves give.
std::string adviceAfter(std::string_view moves) {
  const auto game =
      rails::RailSetup(railBoard("0 0 0 0 4|1 0 0 0 3|4 0 0 0 4", "0,1rP", 5)).start({});
  game->applyAll(game->notation().read(moves).moves);
  Budget unlimited;
  const Advisor& advisor = game->advisor();
  return game->notation().writeAs(
      Notation::Form::Exact,
      advisor.optimise(advisor.solve({}, unlimited, nullptr).moves, {}, unlimited).moves);
}

TEST(RailHints, KeepWhatCanBeCompletedAndOtherwiseStartWithWhatHasToGo) {
  EXPECT_EQ(adviceAfter("1,1=8 1,0=5 2,0=1"), "3,0=6 3,1=7");
  EXPECT_EQ(adviceAfter("1,1=8 1,0=5 2,0=1 0,0=2"), "0,0=0 3,0=6 3,1=7");
}

}  // namespace
}  // namespace nudge::test
