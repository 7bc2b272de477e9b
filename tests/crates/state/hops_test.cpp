#include "crates/state/hops.h"

#include <gmock/gmock.h>

#include <map>

#include "support/boards.h"

namespace nudge::test {
namespace {

using crates::CrateIndex;
using crates::HopFinder;
using crates::Maze;
using crates::SearchMode;
using crates::SearchState;
using crates::Spot;

// By the crate's spot and the pusher's region: pushes, regions in all, and the pusher's room.
using HopOutcomes = std::map<std::pair<Spot, Spot>, std::array<std::size_t, 3>>;

// Breadth first, exploring the whole floor afresh after every push.
HopOutcomes plainHops(SearchState state, SearchMode mode, CrateIndex crate) {
  const Maze& maze = state.maze();
  HopOutcomes outcomes;
  std::vector<std::tuple<Spot, Spot, std::size_t>> queue{
      {state.crates()[crate], state.firstReached(), 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [from, pusher, pushes] = queue[head];
    for (const Direction way : maze.directions()) {
      state.move(crate, from);
      state.explore(pusher);
      if (!state.reaches(maze.stance(mode, from, way)) || !state.hasRoom(mode, from, way)) continue;
      const Spot to = maze.next(from, way);
      state.move(crate, to);
      state.explore(maze.stance(mode, to, way));
      crates::SpotMap<std::uint16_t> labels;
      const std::array outcome{pushes + 1, labelRegions(state, labels), state.room()};
      if (outcomes.emplace(std::pair(to, state.firstReached()), outcome).second)
        queue.emplace_back(to, state.firstReached(), pushes + 1);
    }
  }
  return outcomes;
}

HopOutcomes foundHops(HopFinder& finder, SearchState state, SearchMode mode, CrateIndex crate) {
  const std::size_t regions = finder.cuts().countRegions(state);
  const unsigned ways = waysToMove(state, mode, state.crates()[crate]);
  const crates::SpotMap<crates::Distance> anywhere(state.maze().size());
  HopOutcomes outcomes;
  for (const HopFinder::Landing& landing : finder.landings(state, mode, crate, ways, anywhere)) {
    state.move(crate, landing.spot);
    state.explore(landing.pusher);
    const std::array<std::size_t, 3> outcome{
        landing.pushes, regions - finder.cuts().regionsJoined() + landing.side.pieces,
        landing.side.room};
    EXPECT_TRUE(outcomes.emplace(std::pair(landing.spot, state.firstReached()), outcome).second);
  }
  return outcomes;
}

TEST(Hops, AreThoseOfAPlainSearchOnRandomBoards) {
  Random random(47);
  std::size_t compared = 0;
  for (int round = 0; round < 600; ++round) {
    const crates::Board board = randomBoard(random, {kTilings[round % kTilings.size()], 9, 8});
    const std::optional<Maze> maze = Maze::of(positionFrom(board));
    if (!maze) continue;
    SearchState state(*maze);
    state.load(maze->crates());
    state.explore(maze->pushers().front());
    HopFinder finder(*maze);
    for (std::size_t index = 0; index < maze->crates().size(); ++index) {
      const auto crate = static_cast<CrateIndex>(index);
      for (const SearchMode mode : {SearchMode::Push, SearchMode::Pull}) {
        const HopOutcomes expected = plainHops(state, mode, crate);
        ASSERT_EQ(foundHops(finder, state, mode, crate), expected) << pictureOf(board);
        compared += expected.size();
      }
    }
  }
  EXPECT_GT(compared, 8'000);
}

}  // namespace
}  // namespace nudge::test
