#include "crates/solve/solos.h"

#include <algorithm>
#include <map>

#include "crates/plan/both_ends.h"
#include "crates/state/search_problem.h"

namespace nudge::crates {
namespace {

// Finding out where all the others should stand takes a walk for each pair of pushers.
constexpr std::size_t kMostSolos = 4;

// What a wall on each spot would take away: room for crates, pushes, and ways round.
SpotMap<int> harmOfWalls(const Maze& maze, WorkMeter& meter) {
  constexpr int kForGoal = 1000;
  constexpr int kForCuttingTheFloor = 200;
  constexpr int kForWayOut = 25;  // Even a corner can be the only way round a crate.
  constexpr int kForPush = 10;
  const SearchProblem problem(maze, SearchMode::Push, meter);
  CutVertices floor(maze);
  floor.surveyAll(problem.emptyState());
  SpotMap<int> harm(maze.size());
  for (const Spot goal : maze.goals()) harm[goal] = kForGoal;
  for (const Spot spot : maze.spots()) {
    bool cutsFloor = false;
    for (const Direction way : maze.waysTo(spot, [](Spot to) { return to != Spot::Wall; })) {
      const Spot to = maze.next(spot, way);
      const Spot stance = maze.stance(SearchMode::Push, spot, way);
      harm[spot] += kForWayOut;
      cutsFloor = cutsFloor || floor.sideOf(spot, to).pieces > 1;
      const auto isLive = [&](Kind kind) { return !problem.isDead(kind, to); };
      if (stance == Spot::Wall || std::ranges::none_of(maze.kinds(), isLive)) continue;
      for (const Spot needed : {stance, spot, to}) harm[needed] += kForPush;
    }
    harm[spot] += cutsFloor ? kForCuttingTheFloor : 0;
  }
  return harm;
}

// The nearest of the most harmless cells that the active pusher can walk to.
Cell placeToWait(const Position& position, const Maze& maze, const SpotMap<int>& harm) {
  const CellMap<bool> walkable = position.walkableCells();
  return maze.cellOf(std::ranges::min(maze.spots(), {}, [&](Spot spot) {
    const Cell cell = maze.cellOf(spot);
    return std::tuple(!walkable[cell], harm[spot],
                      position.grid().stepsBetween(position.pusher(), cell));
  }));
}

bool getsToAllTheWork(const Position& position, const Maze& whole) {
  const CellMap<bool> floor = position.grid().flood({position.pusher()}, [&](Cell cell) {
    return position.level().isInside(cell) && !position.hasIdlePusher(cell);
  });
  return std::ranges::all_of(whole.spots(), [&](Spot spot) {
    const Cell cell = whole.cellOf(spot);
    return floor[cell] || position.isHome(cell) ||
           !(position.hasCrate(cell) || position.level().isGoal(cell));
  });
}

}  // namespace

std::vector<Solo> solosFor(const Position& position, const Maze& whole, WorkMeter& meter) {
  if (position.idlePushers().empty()) return {{{}, whole}};
  const SpotMap<int> harm = harmOfWalls(whole, meter);
  std::multimap<int, Solo> byHarm;
  const std::span pushers = whole.pushers();
  for (const Spot worker : pushers.first(std::min(pushers.size(), kMostSolos))) {
    Position played = position;
    Moves opening;
    const auto play = [&](Move move) { played.apply(Step(opening.emplace_back(move))); };
    const auto switchTo = [&](Spot pusher) {
      if (whole.cellOf(pusher) != played.pusher())
        play(Step(Step::Kind::Switch, played.pusher(), whole.cellOf(pusher)).move());
    };
    int total = 0;
    for (const Spot other : pushers) {
      if (other == worker) continue;
      switchTo(other);
      std::ranges::for_each(wayTo(played, placeToWait(played, whole, harm)).value(), play);
      total += harm[whole.spotOf(played.pusher())];
    }
    switchTo(worker);
    if (!getsToAllTheWork(played, whole)) continue;
    if (auto maze = Maze::of(position.level(), MazeSpec::ofActivePusher(played)))
      byHarm.emplace(total, Solo{std::move(opening), std::move(*maze)});
  }
  std::vector<Solo> solos;
  for (auto& [total, solo] : byHarm) solos.push_back(std::move(solo));
  return solos;
}

}  // namespace nudge::crates
