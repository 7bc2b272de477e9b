#include "crates/state/macro_moves.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/boards.h"

namespace nudge::test {
namespace {

using crates::CrateIndex;
using crates::MacroMoveGenerator;
using crates::Maze;
using crates::SearchMode;
using crates::SearchState;
using crates::Spot;

// By the crate's spot and the pusher's region: pushes, regions in all, and the pusher's room.
using Outcomes = std::map<std::pair<Spot, Spot>, std::array<std::size_t, 3>>;

std::size_t plainRegionCount(SearchState state) {
  std::set<Spot> regions;
  for (const Spot spot : state.maze().spots()) {
    if (!state.isFree(spot)) continue;
    state.measureWalks(spot);
    regions.insert(state.normalisedPusher());
  }
  return regions.size();
}

// Breadth first, exploring the whole floor afresh after every push.
Outcomes plainMacros(SearchState state, SearchMode mode, CrateIndex crate) {
  const Maze& maze = state.maze();
  Outcomes outcomes;
  std::vector<std::tuple<Spot, Spot, std::size_t>> queue{
      {state.crates()[crate], state.normalisedPusher(), 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [from, pusher, pushes] = queue[head];
    for (const Direction way : maze.directions()) {
      state.move(crate, from);
      state.findReachable(pusher);
      const Spot to = maze.next(from, way);
      const Spot pusherFrom = maze.stance(mode, from, way);
      const Spot entered = mode == SearchMode::Push ? to : maze.next(to, way);
      if (!state.reaches(pusherFrom) || !state.isFree(entered)) continue;
      state.move(crate, to);
      state.findReachable(maze.stance(mode, to, way));
      const std::array outcome{pushes + 1, plainRegionCount(state), state.reachableCount()};
      if (outcomes.emplace(std::pair(to, state.normalisedPusher()), outcome).second)
        queue.emplace_back(to, state.normalisedPusher(), pushes + 1);
    }
  }
  return outcomes;
}

Outcomes foundMacros(MacroMoveGenerator& generator, SearchState state, SearchMode mode,
                     CrateIndex crate) {
  const std::size_t regions = state.countRegions();
  const crates::Ways ways = state.waysToMove(mode, state.crates()[crate]);
  const crates::SpotMap<crates::Distance> anywhere(state.maze().size());
  Outcomes outcomes;
  for (const MacroMoveGenerator::Destination& destination :
       generator.destinations(state, mode, crate, ways, anywhere)) {
    state.move(crate, destination.spot);
    state.findReachable(destination.pusher);
    const std::array<std::size_t, 3> outcome{
        destination.pushes,
        regions - generator.cutVertices().regionsJoined() + destination.side.pieces,
        destination.side.room};
    EXPECT_TRUE(
        outcomes.emplace(std::pair(destination.spot, state.normalisedPusher()), outcome).second);
  }
  return outcomes;
}

TEST(MacroMoves, AreThoseOfAPlainSearchOnRandomBoards) {
  Random random(47);
  std::size_t compared = 0;
  for (int round = 0; round < 600; ++round) {
    const crates::Board board = randomBoard(random, {kTilings[round % kTilings.size()], 9, 8});
    const std::optional<Maze> maze = Maze::of(positionFrom(board));
    if (!maze) continue;
    WorkMeter meter;
    SearchState state(*maze, meter);
    state.load(maze->crates());
    state.findReachable(maze->pushers().front());
    MacroMoveGenerator generator(*maze);
    for (std::size_t index = 0; index < maze->crates().size(); ++index) {
      const auto crate = static_cast<CrateIndex>(index);
      for (const SearchMode mode : {SearchMode::Push, SearchMode::Pull}) {
        const Outcomes expected = plainMacros(state, mode, crate);
        ASSERT_EQ(foundMacros(generator, state, mode, crate), expected) << pictureOf(board);
        compared += expected.size();
      }
    }
  }
  EXPECT_GT(compared, 8'000);
}

}  // namespace
}  // namespace nudge::test
