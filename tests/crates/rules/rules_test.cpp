#include <gmock/gmock.h>

#include "crates/notation/move_text.h"
#include "crates/notation/tag_lists.h"
#include "crates/rules/validation.h"
#include "puzzle/replayer.h"
#include "search/budget.h"
#include "support/boards.h"
#include "ui/words/reasons.h"

namespace nudge::test {
namespace {

using crates::parseBoard;
using testing::HasSubstr;
using enum Tiling;

std::string outcomeOf(const crates::Board& board, std::string_view moves) {
  const Replay result = replay(crates::CrateSetup(board), moves);
  return result.error ? "illegal" : result.solved ? "solved" : "unsolved";
}

std::string outcomeOf(std::string_view rows, std::string_view moves, Tiling tiling = Square) {
  return outcomeOf(parseBoard(rows, tiling), moves);
}

std::string writtenPlan(const Game& game, const Request& request) {
  Budget unlimited;
  const Answer answer = request.search(unlimited, nullptr);
  return answer.found() ? game.notation().write(answer.moves) : ui::wordsFor(answer.reason);
}

TEST(Rules, PushOneCrateAtATimeAndStopAtTheEdge) {
  EXPECT_EQ(outcomeOf("@$-.", "RR"), "solved");
  EXPECT_EQ(outcomeOf("@$-.", "R"), "unsolved");
  EXPECT_EQ(outcomeOf("@$-.", "RRR"), "illegal");
  EXPECT_EQ(outcomeOf("@$$..", "R"), "illegal");
  EXPECT_EQ(outcomeOf("@$-.", "u"), "illegal");
}

TEST(Rules, ALevelThatStartsSolvedNeedsAPush) {
  EXPECT_EQ(outcomeOf("@*--|----", "d"), "unsolved");
  EXPECT_EQ(outcomeOf("@*--|----", "RdrruL"), "solved");
}

TEST(Rules, PiecesOutsideTheWallsAreDecoration) {
  EXPECT_EQ(outcomeOf("#@$.#$$.", "R"), "solved");
  EXPECT_EQ(crates::findFault(parseBoard("#@$$.#")), "the level has 2 crates but 1 goal");
  EXPECT_EQ(crates::findFault(parseBoard("#-$.#")), "the level has no pusher");
  EXPECT_EQ(crates::findFault(parseBoard("#@-#")), "the level has no crates");
}

TEST(Rules, HexagonsHaveSixWays) {
  const std::string_view flower = "--.---.|---$-$|.-$-@-$-.|---$-$|--.---.";
  EXPECT_EQ(outcomeOf(flower, "LrRlUdDuNsS", Hex), "solved");
  EXPECT_EQ(outcomeOf(flower, "w", Hex), "illegal");
}

TEST(Rules, OnTrianglesTheLetterChoosesTheExit) {
  EXPECT_EQ(outcomeOf("@$.|#-#", "R", Triangle), "solved");
  EXPECT_EQ(outcomeOf("@$.|#-#", "D", Triangle), "unsolved");
  EXPECT_EQ(outcomeOf("@$#|#.#", "D", Triangle), "solved");
  EXPECT_EQ(outcomeOf("@$#|#.#", "R", Triangle), "illegal");
}

TEST(Rules, OnlyOctagonsHaveDiagonals) {
  EXPECT_EQ(outcomeOf("@##|#$#|##.", "E", Octagon), "solved");
  EXPECT_EQ(outcomeOf("-@--|--$-|---.", "E", Octagon), "illegal");
}

TEST(Rules, OtherPushersBlockAndTakeOver) {
  EXPECT_EQ(outcomeOf("@$@.", "R"), "illegal");
  EXPECT_EQ(outcomeOf("@@$.", "r"), "illegal");
  EXPECT_EQ(outcomeOf("@$.#.$@", "{}R{5r}L"), "solved");
  EXPECT_EQ(outcomeOf("@$.#.$@", "R{4r}L"), "illegal");
}

TEST(Rules, TagsMustMatchAndUntaggedIsAClass) {
  crates::Board board = parseBoard(".$@$.");
  ASSERT_FALSE(applyTags(board, {"7 99", "7"}));
  EXPECT_EQ(outcomeOf(board, "LrR"), "solved");
  board = parseBoard(".$@$.");
  ASSERT_FALSE(applyTags(board, {"10", "0 10 0 0"}));
  EXPECT_EQ(outcomeOf(board, "LrR"), "unsolved");

  board = parseBoard("@$$$...");
  ASSERT_FALSE(applyTags(board, {"1 1 2", "1 2 2"}));
  EXPECT_EQ(crates::findFault(board), "tag 1 is on 2 crates but 1 goal");
  EXPECT_THAT(*applyTags(board, {"1 -2", ""}), HasSubstr("'-2'"));
  EXPECT_THAT(*applyTags(board, {"1 2 3 4", ""}), HasSubstr("more entries"));
}

TEST(ReversePlay, PullsAfterJumpsAndNeverPushes) {
  EXPECT_EQ(outcomeOf("@-$-.-", "[rrr]LL"), "solved");
  EXPECT_EQ(outcomeOf("@-$-.-", "[rrr]ll"), "unsolved");
  EXPECT_EQ(outcomeOf("@-$-.-", "[rrr]r"), "illegal");
  EXPECT_EQ(outcomeOf("@-$-.-", "[rrr]L[l]"), "illegal");
  EXPECT_EQ(outcomeOf("@-$-.-", "[rrrr]"), "illegal");
}

TEST(ReversePlay, IsOnlyWonIfThePusherCanGetHome) {
  EXPECT_EQ(outcomeOf("@.$-", "[rr]R"), "unsolved");
  EXPECT_EQ(outcomeOf("@.$-|----", "[rr]R"), "solved");
}

TEST(ReversePlay, APusherOnAGoalHasToJump) {
  EXPECT_EQ(outcomeOf("+$-|---", "[]r"), "illegal");
  EXPECT_EQ(outcomeOf("+$-|---", "[r]R"), "solved");
}

TEST(CratePlanner, HandsOverToThePusherThatCanDoIt) {
  const auto game = gameFrom("@-#-@$.");
  const auto at = [&](int x) { return game->grid().cellAt({x, 0}); };
  EXPECT_EQ(writtenPlan(*game, game->planner().requestFor(query::GoTo{at(1)}, {}).value()), "r");
  EXPECT_EQ(writtenPlan(*game, game->planner().requestFor(query::GoTo{at(3)}, {}).value()),
            "{rrrr}l");
  EXPECT_EQ(writtenPlan(*game, game->planner().requestFor(query::GoTo{at(4)}, {}).value()),
            "{rrrr}");
  EXPECT_EQ(writtenPlan(*game, game->planner().requestFor(query::Send{at(5), at(6)}, {}).value()),
            "{rrrr}R");
  EXPECT_THAT(game->planner().targetsOf(at(5), {}).atOnce, testing::ElementsAre(at(6)));
}

TEST(CratePlanner, JumpsToPullFromTheFarSide) {
  const crates::CrateGame game(positionFrom("@-.-$-", Square, PlayMode::Reverse));
  EXPECT_EQ(
      writtenPlan(
          game,
          game.planner()
              .requestFor(query::Send{game.grid().cellAt({2, 0}), game.grid().cellAt({4, 0})}, {})
              .value()),
      "[rrr]RR");
}

TEST(Notation, LearnsPushesFromTheRulesAndKeepsTheMark) {
  const auto game = gameFrom("@-$--.|------");
  const ParsedMoves parsed = game->notation().read("2(d u) 2\nr*r");
  EXPECT_EQ(game->notation().write(parsed.moves), "dudurRR");
  EXPECT_EQ(parsed.mark, 6);
  EXPECT_EQ(ui::wordsFor(game->notation().read("ru").error.value()),
            "move 2 ('u'): A wall is in the way");
}

TEST(Notation, RefusesWhatIsNotMovesOrBeyondTheLimits) {
  const auto game = gameFrom("@-$.");
  const auto refusal = [&](const std::string& text, const char* cause) {
    EXPECT_THAT([&] { game->notation().read(text); },
                testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refusal("r\nx", "line 2: 'x' is not a move");
  refusal("2(r", "out of place");
  refusal("25000001(rl)", "limit of 50 million");
  refusal("99999999999999999999(99999999999999999999(r))", "limit of 50 million");
  refusal(std::string(33, '(') + "r" + std::string(33, ')'), "limit of 32");
  EXPECT_EQ(game->notation().read(std::string(32, '(') + "r" + std::string(32, ')')).moves.size(),
            1);
}

TEST(Identity, IgnoresLayoutAndNothingElse) {
  const auto identity = [](std::string_view rows, Tiling tiling = Square) {
    return crates::CrateSetup(parseBoard(rows, tiling)).identity();
  };
  EXPECT_EQ(identity("#####|#@$.#|#####"), "crates square\n@$.\n");
  EXPECT_EQ(identity("---###-*|-##@$.##|---####"), identity("@$."));
  EXPECT_NE(identity("@$.-"), identity("@$."));
  EXPECT_NE(identity("#@$.", Triangle), identity("@$.", Triangle));
  EXPECT_EQ(identity("##@$.", Triangle), identity("@$.", Triangle));
  EXPECT_EQ(identity("#-#-#-#|-@-$-.-#", Hex), identity("@-$-.", Hex));
}

class RandomPlay : public testing::TestWithParam<Tiling> {};
INSTANTIATE_TEST_SUITE_P(, RandomPlay, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(RandomPlay, UndoesAndSurvivesWritingDown) {
  Random random(3);
  int withPushes = 0;
  for (int i = 0; i < 300; ++i) {
    const crates::CrateSetup setup(randomSolvedBoard(random, {GetParam(), 7, 3, 1 + i % 3}).board);
    const auto game = setup.start(i % 2 == 0 ? PlayMode::Forward : PlayMode::Reverse);
    const auto start = game->clone();
    const Moves moves = randomMoves(random, *game, 40);
    const ParsedMoves parsed = game->notation().read(game->notation().write(moves));
    ASSERT_FALSE(parsed.error) << pictureOf(setup.rows()) << ' ' << game->notation().write(moves);
    EXPECT_EQ(parsed.moves, moves);

    game->applyAll(moves);
    withPushes += game->score().pushes > 0 ? 1 : 0;
    for (std::size_t back = moves.size(); back-- > 0;) game->revert(moves[back]);
    EXPECT_EQ(crates::positionOf(*game).toBoard(), crates::positionOf(*start).toBoard());
    EXPECT_EQ(game->score(), Score{});
  }
  EXPECT_GT(withPushes, 50);
}

TEST_P(RandomPlay, AReverseWinIsAForwardSolution) {
  Random random(4);
  int wins = 0;
  for (int i = 0; i < 600; ++i) {
    const crates::CrateSetup setup(randomSolvedBoard(random, {GetParam(), 4, 1, 1 + i % 2}).board);
    const auto start = setup.start(PlayMode::Reverse);
    const auto game = start->clone();
    Moves played;
    for (const Move move : randomMoves(random, *start, 80)) {
      game->apply(played.emplace_back(move));
      if (!game->solved()) continue;
      EXPECT_TRUE(replay(setup, start->notation().writeAs(Notation::Form::Solution, played)).solved)
          << pictureOf(setup.rows()) << ' ' << start->notation().write(played);
      ++wins;
      break;
    }
  }
  EXPECT_GT(wins, 20);
}

}  // namespace
}  // namespace nudge::test
