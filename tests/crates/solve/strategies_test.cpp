// In a portfolio the first strategy solves nearly every small board. Here each runs on its own.

#include <gmock/gmock.h>

#include "crates/solve/gap_repair.h"
#include "crates/solve/solver.h"
#include "crates/solve/worker.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::Lane;
using crates::Maze;
using crates::Position;
using crates::SearchMode;
using crates::Sinks;
using Method = Lane::Method;
using Status = crates::Strategy::Status;

constexpr std::size_t kTableBytes = 4096;
constexpr std::uint64_t kEnoughForSeveralRaces = 20'000;

// Workers with a lane each, which take turns on the test's thread.
class Team {
 public:
  Team(const Position& position, const crates::Assignment& lanes, std::size_t bytes = SIZE_MAX)
      : maze_(Maze::of(position).value()) {
    commons_.bytesAllowed = bytes;
    commons_.workersLeft = lanes.size();
    for (const Lane& lane : lanes) workers_.emplace_back(maze_, commons_, crates::Assignment{lane});
  }

  Status run(std::uint64_t work) {
    Budget budget({.work = work});
    Status status = Status::Running;
    for (std::size_t turn = 0; status == Status::Running && !budget.exhausted(); ++turn) {
      Budget oneTurn = budget.branch({.work = 1});
      status = workers_[turn % workers_.size()].run(oneTurn);
      peakBytes_ = std::max(peakBytes_, commons_.bytesTaken.load());
    }
    return status;
  }

  std::size_t peakBytes() const { return peakBytes_; }

  Moves solution() {
    WorkMeter meter;
    return movesOf(maze_, commons_.place.solution().value(), meter);
  }

 private:
  Maze maze_;
  crates::Commons commons_{maze_, kTableBytes};
  std::deque<crates::Worker> workers_;
  std::size_t peakBytes_ = 0;
};

struct NamedLane {
  const char* name;
  Lane lane;
};

class StrategyAlone : public testing::TestWithParam<NamedLane> {};
INSTANTIATE_TEST_SUITE_P(
    , StrategyAlone,
    testing::Values(
        NamedLane{"bidirectional", {Method::Bidirectional, 1}},
        NamedLane{"forward", {Method::Features, 1, SearchMode::Push, {Sinks::EachOnce}}},
        NamedLane{"backward", {Method::Features, 1, SearchMode::Pull, {Sinks::MainStock}}},
        NamedLane{"withoutPlan", {Method::Features, 1, SearchMode::Pull}},
        NamedLane{"restarts", {Method::Restarts, 1}}, NamedLane{"stocking", {Method::Stocking, 1}},
        NamedLane{"relay", {Method::Relay, 1}},
        NamedLane{"repairingRelay", {Method::RepairingRelay, 1}}),
    [](const auto& test) { return std::string(test.param.name); });

TEST_P(StrategyAlone, AgreesWithAPlainSearch) {
  const bool provesLosses = GetParam().lane.method < Method::Relay;
  Random random(41);
  std::array<int, 2> outcomes{};
  for (std::size_t round = 0; round < 400; ++round) {
    const Tiling tiling = kTilings[round / 2 % kTilings.size()];
    const BoardRecipe recipe{tiling, tiling == Tiling::Square ? 5 : 4, 3};
    const Position position = positionFrom(round % 2 == 0 ? randomSolvedBoard(random, recipe).board
                                                          : randomBoard(random, recipe));
    if (!Maze::of(position) || position.solved()) continue;
    SCOPED_TRACE(pictureOf(position.toBoard()));
    const bool solvable = plainSolve(position, Preference::FewestPushes).has_value();
    ++outcomes[solvable ? 1 : 0];
    Team team(position, {GetParam().lane});
    if (solvable) {
      ASSERT_EQ(team.run(10'000'000), Status::Solved);
      ASSERT_TRUE(wins(position, team.solution()));
    } else {
      ASSERT_EQ(team.run(provesLosses ? 10'000'000 : kEnoughForSeveralRaces),
                provesLosses ? Status::Exhausted : Status::Running);
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(50)));
}

TEST_P(StrategyAlone, SolvesALevelThatStartsSolved) {
  const Position position = positionFrom("#-*|--@|*--", Tiling::Triangle);
  Team team(position, {GetParam().lane});
  ASSERT_EQ(team.run(10'000'000), Status::Solved);
  EXPECT_TRUE(wins(position, team.solution()));
}

TEST(Unpacking, TakesACrateOffOnlyWithThePusherOnASideThatItCanStartFrom) {
  const Position position = positionFrom("@-$--.|##-###");
  const Maze maze = Maze::of(position).value();
  const auto spot = [&](int x, int y) { return maze.spotOf(position.grid().cellAt({x, y})); };
  WorkMeter meter;
  const crates::SearchProblem pulls(maze, SearchMode::Pull, meter);
  const crates::UnpackingEvaluator evaluator(pulls, Sinks::Any);
  EXPECT_TRUE(evaluator.sinks({0, spot(2, 0), spot(1, 0)}));
  EXPECT_FALSE(evaluator.sinks({0, spot(2, 0), spot(2, 1)}));
}

TEST(GapRepair, TakesBackOnlyThePushesNearTheGap) {
  // The left crate is home. The right one has been pushed the wrong way, far from it.
  const Position position = positionFrom("-$.-------------------|@-----------------.$--");
  const Maze maze = Maze::of(position).value();
  const auto spot = [&](int x, int y) { return maze.spotOf(position.grid().cellAt({x, y})); };
  const crates::MacroMove home{0, spot(2, 0), spot(1, 0)};
  const crates::MacroMove astray{1, spot(20, 1), spot(19, 1)};
  const crates::GapRepair::Lines stuck{{{spot(0, 1), {home, astray}}, {spot(0, 1), {}}}};
  WorkMeter meter;
  crates::GapRepair repair(maze, 0, meter);
  std::minstd_rand random(1);
  std::array<int, 3> lengths{};
  while (const auto lines = repair.reopen(stuck, random)) {
    ++lengths.at(lines->front().macros.size());
    ASSERT_EQ(lines->front().macros.at(0).to, home.to);
  }
  EXPECT_GT(lengths[1], lengths[2]);
}

TEST(Workers, KeepToOneMemoryLimitTogether) {
  // No crate can turn the corner to the last goal, which a relay never finds out.
  const Position position = positionFrom(
      "#.-########|##-########|-----------|--$-$-$-$--|-----------|--$-$-$-$--|-@---------|--......"
      ".--|-----------");
  constexpr std::size_t kLimit = std::size_t{2} << 20;
  const auto peakWithin = [&](std::size_t bytes) {
    Team team(position, crates::Assignment(8, {Method::Relay, 1}), bytes);
    EXPECT_EQ(team.run(20'000'000), Status::Running);
    return team.peakBytes();
  };
  EXPECT_GT(peakWithin(SIZE_MAX), 2 * kLimit);
  EXPECT_LT(peakWithin(kLimit), kLimit * 5 / 4);
}

TEST(MeetingPlace, JoinsTwoSearchesWhileBothLive) {
  const Position position = positionFrom("@$---.");
  const Maze maze = Maze::of(position).value();
  crates::MeetingPlace place(maze, kTableBytes);
  WorkMeter meter;
  const crates::SearchProblem forward(maze, SearchMode::Push, meter);
  const crates::SearchProblem backward(maze, SearchMode::Pull, meter);
  const crates::MacroMove toTheMiddle{0, maze.spots()[3], maze.spots()[2]};
  const auto reachesSolution = [&](crates::Frontier& frontier) {
    crates::SearchState state(maze, meter);
    state.move(toTheMiddle.crate, toTheMiddle.to);
    state.findReachable(toTheMiddle.pusher);
    frontier.tree().add(state.key(), state, {0, toTheMiddle});
    return frontier.arrive(state);
  };

  {
    crates::Frontier dropped(place, backward);
    EXPECT_FALSE(reachesSolution(dropped));
  }
  crates::Frontier pushing(place, forward);
  EXPECT_FALSE(reachesSolution(pushing));
  crates::Frontier pulling(place, backward);
  ASSERT_TRUE(reachesSolution(pulling));
  EXPECT_TRUE(wins(position, movesOf(maze, place.solution().value(), meter)));
}

}  // namespace
}  // namespace nudge::test
