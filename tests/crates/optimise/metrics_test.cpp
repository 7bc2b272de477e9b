#include <gmock/gmock.h>

#include <set>

#include "crates/solve/solver.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::Position;
using crates::Step;

std::string metricsOf(std::string_view rows, std::string_view moves) {
  const auto game = gameFrom(rows);
  return game->scoring().abbreviate(game->metricsOf(game->notation().read(moves).moves));
}

TEST(Metrics, AreCountedAsOtherProgramsDo) {
  // A turn in the middle of pushing one crate is a new box line and session, but no box change.
  EXPECT_EQ(metricsOf("-----|@$---|-----|---.-", "RRurDD"), "6/4/2/1/2/4");
  // Going from one crate straight into another is one session.
  EXPECT_EQ(metricsOf("@$.|-$-|-.-", "RD"), "2/2/2/2/1/2");
  // Stepping back and pushing on is a new line, although the crate goes the same way.
  EXPECT_EQ(metricsOf("@$-.", "RlrR"), "4/2/2/1/2/3");
}

TEST(Metrics, BreakTiesInTheirOrder) {
  Metrics straight(Score{10, 4});
  Metrics winding(Score{10, 4});
  winding[Metric::PlayerLines] = 1;
  EXPECT_TRUE(straight.beats(winding, Metric::PushCount));
  EXPECT_FALSE(straight.beats(straight, Metric::PushCount));
  straight[Metric::BoxChanges] = 1;
  EXPECT_TRUE(winding.beats(straight, Metric::MoveCount));
  EXPECT_TRUE(straight.beats(winding, Metric::PlayerLines));
}

using Rank = std::pair<std::uint32_t, std::uint32_t>;

// Dijkstra over single steps, with the metric and then the moves counted afresh for each path.
Rank plainFewest(const crates::CrateGame& game, Metric metric) {
  std::set<std::pair<Rank, Moves>> open{{}};
  std::set<std::vector<std::size_t>> seen;
  for (;;) {
    const auto [rank, moves] = open.extract(open.begin()).value();
    Position position = game.position();
    Cell lastCrate = Cell::None;
    for (const Move move : moves) {
      if (Step(move).movesCrate())
        lastCrate = effectOf(position.grid(), position.pusher(), Step(move)).crateTo;
      position.apply(Step(move));
    }
    if (position.solved()) return rank;
    std::vector<std::size_t> key = plainKeyOf(position);
    key.push_back(indexOf(lastCrate));
    if (!moves.empty() && Step(moves.back()).movesCrate())
      key.push_back(indexOf(Step(moves.back()).direction()));
    if (!seen.insert(key).second) continue;
    for (const Direction direction : position.grid().directions()) {
      if (position.objectionTo(position.stepToward(direction))) continue;
      Moves longer = moves;
      longer.push_back(position.stepToward(direction).move());
      open.insert({{game.metricsOf(longer)[metric], longer.size()}, longer});
    }
  }
}

TEST(Optimiser, ProvesTheFewestBoxLinesAndBoxChangesOfAPlainSearch) {
  Random random(5);
  int improved = 0;
  for (int round = 0; round < 240; ++round) {
    const SolvedBoard level =
        randomSolvedBoard(random, {kTilings[round / 2 % kTilings.size()], 4, 3});
    const crates::CrateGame game(positionFrom(level.board));
    const Metric metric = round % 2 == 0 ? Metric::BoxLines : Metric::BoxChanges;
    const Moves given = game.notation().read(level.solution).moves;
    Budget unlimited;
    const Answer best = game.advisor().optimise(given, {metric}, unlimited);
    SCOPED_TRACE(pictureOf(level.board) + ' ' + level.solution);
    ASSERT_TRUE(wins(game.position(), best.moves));
    EXPECT_TRUE(best.optimal);
    ASSERT_EQ(Rank(game.metricsOf(best.moves)[metric], best.moves.size()),
              plainFewest(game, metric));
    improved += game.metricsOf(best.moves)[metric] < game.metricsOf(given)[metric];
  }
  EXPECT_GT(improved, 5);
}

}  // namespace
}  // namespace nudge::test
