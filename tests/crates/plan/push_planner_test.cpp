#include "crates/plan/push_planner.h"

#include <gmock/gmock.h>

#include <utility>

#include "base/text.h"
#include "crates/notation/move_text.h"
#include "crates/plan/reach.h"
#include "crates/plan/walk_planner.h"
#include "files/collection_files.h"
#include "search/budget.h"
#include "search/trace.h"
#include "support/boards.h"
#include "support/places.h"
#include "support/plain_search.h"
#include "ui/words/reasons.h"

namespace nudge::test {
namespace {

using crates::Position;
using crates::Step;
using enum Preference;

// The plan's moves, or the reason why there is none.
std::string pushPlan(std::string_view rows, Point from, Point to,
                     Preference preference = FewestMoves) {
  const Position position = positionFrom(rows);
  Budget unlimited;
  const Answer answer = planPush(
      position, {position.grid().cellAt(from), position.grid().cellAt(to), preference}, unlimited);
  return answer.found() ? writeMoves(position, answer.moves) : ui::wordsFor(answer.reason);
}

TEST(PushPlanner, PusherIsAlreadyOnTheNeededSide) {
  EXPECT_EQ(pushPlan("######|#@$-.#|######", {2, 1}, {4, 1}), "RR");
}

TEST(PushPlanner, PlaysOutTheWalksBetweenPushes) {
  EXPECT_EQ(pushPlan("#--#|@$-#|##.#", {1, 1}, {2, 2}), "RurD");
}

TEST(PushPlanner, WalksThroughTheCratesOriginalCell) {
  EXPECT_EQ(pushPlan("#.#|--#|-$@|--#", {1, 2}, {1, 1}), "The crate can't be pushed there");
  EXPECT_EQ(pushPlan("###.#|#@$-#|##--#", {2, 1}, {3, 0}), "RdrU");
  EXPECT_EQ(pushPlan("----#|-##-#|@$--.|###-#", {1, 2}, {3, 3}), "RRlluurrrdD");
}

TEST(PushPlanner, NeverWalksThroughTheCratesPresentCell) {
  EXPECT_EQ(pushPlan(".@$-", {2, 0}, {0, 0}), "The crate can't be pushed there");
  EXPECT_EQ(pushPlan(".@$-|#---", {2, 0}, {0, 0}), "drruLL");
  EXPECT_EQ(pushPlan("#.#|@$#|#-#", {1, 1}, {1, 0}), "The pusher can't get behind this crate");
}

TEST(PushPlanner, AllowsThePushersOwnCellAsTarget) {
  EXPECT_EQ(pushPlan("+$-|---", {1, 0}, {0, 0}), "drruL");
}

TEST(PushPlanner, RefusesAnOccupiedTargetWithTheReason) {
  EXPECT_EQ(pushPlan("@$-*.#", {1, 0}, {3, 0}), "That cell is occupied by a crate");
  EXPECT_EQ(pushPlan("@$-*.#", {1, 0}, {5, 0}), "That is a wall");
}

TEST(PushPlanner, HasNothingToDoForTheCratesOwnCell) {
  EXPECT_EQ(pushPlan("@$.", {1, 0}, {1, 0}), "");
}

TEST(PushPlanner, CrossesCellsTwiceToTurnRoundInARoom) {
  EXPECT_EQ(pushPlan("####---|.@$----", {2, 1}, {0, 1}), "RRRurrdLLLLL");
}

TEST(PushPlanner, FewestPushesIsNotFewestSteps) {
  constexpr std::string_view kRows = "--#--#|------|-$-.--|-@#---";
  EXPECT_EQ(pushPlan(kRows, {1, 2}, {0, 3}, FewestMoves), "UruLulDD");
  EXPECT_EQ(pushPlan(kRows, {1, 2}, {0, 3}, FewestPushes), "luurrdLulD");
}

TEST(PushPlanner, HandlesBoardsThatAreOblongOpenOrStartOnAGoal) {
  EXPECT_EQ(pushPlan("@|$|-|-|.", {0, 1}, {0, 4}), "DDD");
  EXPECT_EQ(pushPlan("---------|-+$------", {2, 1}, {1, 1}), "urrdL");
  EXPECT_EQ(pushPlan("$-.|-@-", {0, 0}, {2, 0}), "This crate has no room to move");
}

TEST(PushPlanner, GivesUpWhenCancelled) {
  crates::Board board(Tiling::Square, {200, 200});
  board[Point{0, 0}].piece = crates::Piece::Pusher;
  board[Point{190, 190}] = {crates::Ground::Goal, crates::Piece::Crate};
  const Position position = positionFrom(board);
  Budget budget;
  budget.cancel();
  EXPECT_EQ(planPush(position, {position.level().crates()[0], position.pusher()}, budget).verdict,
            Verdict::GaveUp);
}

// Plays the plan through the rules: only the chosen crate may move, and it has to arrive.
Score playedCost(Position position, const Moves& moves, const crates::Delivery& delivery) {
  Cell crate = delivery.crate;
  for (const Move move : moves) {
    const Step step(move);
    if (position.objectionTo(step)) throw std::logic_error("the plan has an illegal step");
    const crates::Effect effect = effectOf(position.grid(), position.pusher(), step);
    if (step.movesCrate() && std::exchange(crate, effect.crateTo) != effect.crateFrom)
      throw std::logic_error("the plan moves another crate");
    position.apply(step);
  }
  if (crate != delivery.target) throw std::logic_error("the crate does not arrive");
  return position.score();
}

void expectWinningBranchIsThePlan(const Trace& trace, const Moves& plan) {
  const auto last = trace.expansions().back();
  EXPECT_TRUE(trace[last].winning);
  EXPECT_EQ(trace.movesTo(last), plan);
}

// Returns how many plans there were.
int comparePushes(const Position& position, Preference preference) {
  const Cell crate = position.level().crates().front();
  std::map<Cell, Score> expected = plainPushCosts(position, crate, preference);
  expected.erase(crate);
  const std::vector<Cell> reach = reachOf(position, crate);
  EXPECT_EQ(reach.size(), expected.size());
  for (const Cell cell : reach) EXPECT_TRUE(expected.contains(cell));

  for (const Point p : pointsOf(position.grid().size())) {
    const crates::Delivery delivery{crate, position.grid().cellAt(p), preference};
    if (delivery.target == crate) continue;
    Budget unlimited;
    Trace trace;
    const bool traced = (p.x + 3 * p.y) % 7 == 0;
    const Answer answer = planPush(position, delivery, unlimited);
    EXPECT_EQ(answer.found(), expected.contains(delivery.target)) << toString(p);
    if (traced) {
      EXPECT_EQ(planPush(position, delivery, unlimited, &trace).moves, answer.moves) << toString(p);
    }
    if (!answer.found()) continue;
    EXPECT_EQ(playedCost(position, answer.moves, delivery), expected[delivery.target])
        << toString(p);
    if (traced) expectWinningBranchIsThePlan(trace, answer.moves);
  }
  return static_cast<int>(expected.size());
}

class PlannersOnRandomBoards : public testing::TestWithParam<Tiling> {};
INSTANTIATE_TEST_SUITE_P(, PlannersOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(PlannersOnRandomBoards, PushesAndPullsEqualAPlainSearch) {
  Random random(2024);
  const int boards = GetParam() == Tiling::Square ? 4000 : 700;
  int plans = 0;
  for (int i = 0; i < boards && !HasFailure(); ++i) {
    const crates::Board board =
        randomBoard(random, {GetParam(), i % 20 == 0 ? 14 : 8, 3, i % 7 == 0 ? 2 : 1});
    SCOPED_TRACE(pictureOf(board.rows()));
    const Position position =
        positionFrom(board, i % 4 == 3 ? PlayMode::Reverse : PlayMode::Forward);
    plans += comparePushes(position, FewestMoves) + comparePushes(position, FewestPushes);
  }
  EXPECT_GT(plans, 5 * boards);
}

TEST_P(PlannersOnRandomBoards, WalksAreShortestWithTheFewestTurns) {
  Random random(7);
  int withTurns = 0;
  for (int i = 0; i < 300 && !HasFailure(); ++i) {
    const Position position = positionFrom(randomBoard(random, {GetParam()}));
    SCOPED_TRACE(pictureOf(position.toBoard().rows()));
    auto expected = plainWalkCosts(position);
    for (const Point p : pointsOf(position.grid().size())) {
      const Cell target = position.grid().cellAt(p);
      Budget unlimited;
      Trace trace;
      const Answer answer = planWalk(position, target, unlimited, &trace);
      ASSERT_EQ(answer.found(), expected.contains(target));
      if (!answer.found()) continue;
      Position walker = position;
      WalkCost cost;
      for (const Move move : answer.moves) {
        ASSERT_FALSE(walker.objectionTo(Step(move)));
        walker.apply(Step(move));
        cost.turns += cost.steps > 0 && move != answer.moves[cost.steps - 1];
        ++cost.steps;
      }
      EXPECT_EQ(walker.pusher(), target);
      EXPECT_EQ(cost, expected[target]);
      EXPECT_EQ(std::ranges::count_if(trace.nodes(), &Trace::Node::winning), cost.steps + 1);
      withTurns += cost.turns > 1 ? 1 : 0;
    }
  }
  EXPECT_GT(withTurns, 100);
}

TEST(PushPlanner, GivesEveryPublishedAnswer) {
  SKIP_WITHOUT_CORPUS();
  const auto rows = readTable(inCorpus("one-crate/expected.tsv"));
  EXPECT_GE(rows.size(), 17);
  for (const auto& row : rows) {
    const auto game = loadCollection(inCorpus("one-crate/" + row[0] + ".xsb"))
                          .levels[0]
                          .setup->start(PlayMode::Forward);
    const crates::Delivery delivery{game->grid().cellAt(*parsePoint(row[1])),
                                    game->grid().cellAt(*parsePoint(row[2]))};
    Budget unlimited;
    const Answer answer = planPush(crates::positionOf(*game), delivery, unlimited);
    ASSERT_EQ(answer.found(), row[3] != "-1") << row[0];
    if (!answer.found()) continue;
    const Score expected{*parseNumber<std::uint32_t>(row[3]), *parseNumber<std::uint32_t>(row[4])};
    EXPECT_EQ(playedCost(crates::positionOf(*game), answer.moves, delivery), expected) << row[0];
  }
}

}  // namespace
}  // namespace nudge::test
