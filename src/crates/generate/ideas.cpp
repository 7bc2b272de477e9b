#include "crates/generate/ideas.h"

#include <algorithm>

#include "crates/generate/restricted_search.h"
#include "crates/plan/reach.h"
#include "grid/square_ways.h"

namespace nudge::crates {
namespace {

// The goals that the crates have the least and the most pushes to.
struct GoalEnds {
  Spot near = Spot::Wall;
  Spot far = Spot::Wall;
};

bool goalsFormOneArea(const Level& level, const Maze& maze) {
  const CellMap<bool> area = level.grid().flood({maze.cellOf(maze.goals().front())},
                                                [&](Cell cell) { return level.isGoal(cell); });
  return std::ranges::all_of(maze.goals(), [&](Spot goal) { return area[maze.cellOf(goal)]; });
}

// Only an area that the crates come to from outside has ends.
GoalEnds endsOfGoalArea(const Level& level, const Maze& maze, WorkMeter& meter) {
  const auto isHome = [&](Spot crate) { return level.isGoal(maze.cellOf(crate)); };
  if (!goalsFormOneArea(level, maze) || std::ranges::any_of(maze.crates(), isHome)) return {};
  const SearchProblem backward(maze, SearchMode::Pull, meter);
  const auto pushesTo = [&](Spot goal) { return backward.distances(maze.kinds().front())[goal]; };
  const Spot near = std::ranges::min(maze.goals(), {}, pushesTo);
  const Spot far = std::ranges::max(maze.goals(), {}, pushesTo);
  return pushesTo(near) < pushesTo(far) ? GoalEnds{near, far} : GoalEnds{};
}

bool isDoorAt(const Board& board, Point crate, Direction ahead, Direction walled) {
  return std::ranges::all_of(cellsOfOneWayDoor(crate, ahead, walled), [&](const auto& cell) {
    const auto [p, wanted] = cell;
    return wanted.isWall() == (!board.size().contains(p) || board[p].isWall());
  });
}

Pushes pushesThatOpenDoors(const Level& level, const Maze& maze) {
  Pushes pushes;
  if (level.grid().tiling() != Tiling::Square) return pushes;
  for (const Spot crate : maze.crates()) {
    const Point at = maze.pointOf(crate);
    for (const Direction way : kWays) {
      if (level.start()[at].isGoal() &&
          (isDoorAt(level.start(), at, way, clockwise(way)) ||
           isDoorAt(level.start(), at, way, opposite(clockwise(way)))))
        pushes.push_back({crate, way});
    }
  }
  return pushes;
}

// Tells which ideas a push makes use of.
class IdeaSpotter {
 public:
  IdeaSpotter(const Level& level, const SearchProblem& problem)
      : problem_(problem),
        ends_(endsOfGoalArea(level, problem.maze(), problem.meter())),
        doors_(pushesThatOpenDoors(level, problem.maze())) {}

  // Saves a search that has nothing to forbid.
  bool canOccur(Idea idea) const {
    if (idea == Idea::PackingOrder) return ends_.far != Spot::Wall;
    return idea != Idea::OneWayDoor || !doors_.empty();
  }

  bool uses(Idea idea, const SearchState& state, Push push, std::optional<Push> previous) const {
    const Maze& maze = problem_.maze();
    const Spot last = previous ? maze.next(previous->from, previous->direction) : Spot::Wall;
    const bool isSameCrate = push.from == last;
    const auto isFilledAfterwards = [&](Spot goal) {
      return goal == maze.next(push.from, push.direction) ||
             (goal != push.from && state.hasCrate(goal));
    };
    switch (idea) {
      case Idea::Parking:
        return previous && !isSameCrate && !problem_.isTarget(last);
      case Idea::PackingOrder:
        return isFilledAfterwards(ends_.far) && !isFilledAfterwards(ends_.near);
      case Idea::FarSide:
        return isSameCrate && push.direction == opposite(previous->direction);
      case Idea::LeavingHome:
        return !isSameCrate && problem_.isTarget(push.from);
      case Idea::OneWayDoor:
        break;
    }
    return std::ranges::count(doors_, push) > 0;
  }

 private:
  const SearchProblem& problem_;
  GoalEnds ends_;
  Pushes doors_;
};

bool failsWithout(const Position& position, std::span<const Idea> ideas, Budget& budget) {
  const RestrictedSearch search(position, budget);
  const IdeaSpotter spotter(position.level(), search.problem());
  if (std::ranges::none_of(ideas, [&](Idea idea) { return spotter.canOccur(idea); })) return false;
  const auto allows = [&](const SearchState& state, Push push, std::optional<Push> previous) {
    return std::ranges::none_of(
        ideas, [&](Idea idea) { return spotter.uses(idea, state, push, previous); });
  };
  return search.run(allows).verdict == Verdict::Impossible;
}

}  // namespace

std::vector<std::pair<Point, Tile>> cellsOfOneWayDoor(Point goal, Direction ahead,
                                                      Direction walled) {
  constexpr std::array<std::string_view, 3> kRows{"#   ",  //
                                                  " .  ",  //
                                                  "##"};
  std::vector<std::pair<Point, Tile>> cells;
  for (int y = 0; y < std::ssize(kRows); ++y) {
    for (int x = 0; x < std::ssize(kRows[y]); ++x) {
      cells.emplace_back(goal + offsetOf(ahead) * (x - 1) + offsetOf(walled) * (y - 1),
                         *tileOfSymbol(kRows[y][x]));
    }
  }
  return cells;
}

bool needs(const Position& position, Idea idea, Budget& budget) {
  return failsWithout(position, std::array{idea}, budget);
}

bool needsThought(const Position& position, Budget& budget) {
  return failsWithout(position, std::array{Idea::Parking, Idea::LeavingHome}, budget);
}

bool hasDoorstop(const Position& position) {
  const Level& level = position.level();
  std::vector<Cell> loose = position.cratesInPlay();
  std::erase_if(loose, [&](Cell crate) { return level.isGoal(crate); });
  return std::ranges::any_of(loose, [&](Cell crate) {
    Position alone = position;
    for (const Cell other : loose) {
      if (other != crate) alone.removeCrate(other);
    }
    return std::ranges::none_of(reachOf(alone, crate),
                                [&](Cell cell) { return level.isGoal(cell); });
  });
}

}  // namespace nudge::crates
