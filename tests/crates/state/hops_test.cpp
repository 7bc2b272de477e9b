#include "crates/state/hops.h"

#include <gmock/gmock.h>

#include <map>

#include "support/boards.h"

namespace nudge::test {
namespace {

using crates::CrateIndex;
using crates::Flow;
using crates::HopFinder;
using crates::Maze;
using crates::Spot;
using crates::Yard;

// By the crate's spot and the pusher's region: shoves, regions in all, and the pusher's room.
using HopOutcomes = std::map<std::pair<Spot, Spot>, std::array<std::size_t, 3>>;

// Breadth first, exploring the whole floor afresh after every shove.
HopOutcomes plainHops(Yard yard, Flow flow, CrateIndex crate) {
  const Maze& maze = yard.maze();
  HopOutcomes outcomes;
  std::vector<std::tuple<Spot, Spot, std::size_t>> queue{
      {yard.crates()[crate], yard.firstReached(), 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [from, pusher, shoves] = queue[head];
    for (const Direction way : maze.directions()) {
      yard.move(crate, from);
      yard.explore(pusher);
      if (!yard.reaches(maze.stance(flow, from, way)) || !yard.hasRoom(flow, from, way)) continue;
      const Spot to = maze.next(from, way);
      yard.move(crate, to);
      yard.explore(maze.stance(flow, to, way));
      crates::SpotMap<std::uint16_t> labels;
      const std::array outcome{shoves + 1, labelRegions(yard, labels), yard.room()};
      if (outcomes.emplace(std::pair(to, yard.firstReached()), outcome).second)
        queue.emplace_back(to, yard.firstReached(), shoves + 1);
    }
  }
  return outcomes;
}

HopOutcomes foundHops(HopFinder& finder, Yard yard, Flow flow, CrateIndex crate) {
  const std::size_t regions = finder.cuts().countRegions(yard);
  const unsigned ways = waysToMove(yard, flow, yard.crates()[crate]);
  const crates::SpotMap<crates::Distance> anywhere(yard.maze().size());
  HopOutcomes outcomes;
  for (const HopFinder::Landing& landing : finder.landings(yard, flow, crate, ways, anywhere)) {
    yard.move(crate, landing.spot);
    yard.explore(landing.pusher);
    const std::array<std::size_t, 3> outcome{
        landing.shoves, regions - finder.cuts().regionsJoined() + landing.side.pieces,
        landing.side.room};
    EXPECT_TRUE(outcomes.emplace(std::pair(landing.spot, yard.firstReached()), outcome).second);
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
    Yard yard(*maze);
    yard.load(maze->crates());
    yard.explore(maze->pushers().front());
    HopFinder finder(*maze);
    for (std::size_t index = 0; index < maze->crates().size(); ++index) {
      const auto crate = static_cast<CrateIndex>(index);
      for (const Flow flow : {Flow::Push, Flow::Pull}) {
        const HopOutcomes expected = plainHops(yard, flow, crate);
        ASSERT_EQ(foundHops(finder, yard, flow, crate), expected) << pictureOf(board);
        compared += expected.size();
      }
    }
  }
  EXPECT_GT(compared, 8'000);
}

}  // namespace
}  // namespace nudge::test
