#include "crates/assist/goal_area.h"

#include <algorithm>

#include "crates/state/macro_moves.h"

namespace nudge::crates {
namespace {

std::vector<Cell> openGoals(const Position& position, std::span<const Cell> area,
                            std::span<const Cell> crates) {
  std::vector<Cell> goals;
  std::ranges::copy_if(area, std::back_inserter(goals), [&](Cell goal) {
    return position.isFree(goal) || std::ranges::find(crates, goal) != crates.end();
  });
  return goals;
}

// The area filled, as a maze in which crates can be taken off again.
std::optional<Maze> filledArea(const Position& position, std::span<const Cell> area,
                               const std::vector<Cell>& open) {
  constexpr std::size_t kMostGoalsTimesCells = 30'000'000;
  if (open.size() * position.grid().cellCount() > kMostGoalsTimesCells) return std::nullopt;
  CellMap<bool> isOpen(position.grid().cellCount());
  for (const Cell goal : open) isOpen[goal] = true;
  MazeSpec spec{.pushers = {position.pusher()}};
  for (const Cell goal : area) {
    if (!isOpen[goal]) {
      spec.blocked.push_back(goal);
    } else {
      spec.crates.push_back(spec.goals.emplace_back(MazeSpec::Piece{.cell = goal}));
    }
  }
  return Maze::of(position.level(), std::move(spec));
}

// Stops at the first crate that there is no goal for.
std::vector<Cell> firstGoalsFor(const Position& position, std::vector<Cell> goals,
                                std::span<const Cell> crates) {
  std::vector<Cell> chosen;
  for (const Cell crate : crates) {
    const auto goal = std::ranges::find_if(
        goals, [&](Cell cell) { return position.level().accepts(cell, position.crateTag(crate)); });
    if (goal == goals.end()) break;
    chosen.push_back(*goal);
    goals.erase(goal);
  }
  return chosen;
}

}  // namespace

std::vector<Cell> goalAreaAt(const Position& position, Cell goal, Gaps gaps) {
  const Level& level = position.level();
  const Grid& grid = level.grid();
  const auto isGoal = [&](Cell cell) { return level.isGoal(cell) && level.isInside(cell); };
  if (!isGoal(goal)) return {};
  Flood<Cell> joined(grid.cellCount(), {goal});
  const auto join = [&](Cell cell) { return isGoal(cell) && joined.add(cell); };
  while (const std::optional<Cell> cell = joined.next()) {
    for (const Direction direction : grid.directions()) {
      const Cell next = grid.next(*cell, direction);
      join(next);
      if (gaps == Gaps::None || !level.isInside(next)) continue;
      for (const Direction onward : grid.directions()) join(grid.next(next, onward));
    }
  }
  std::vector<Cell> area = joined.places();
  std::ranges::sort(area);
  return area;
}

// Backward from the full area: the goals that a crate gets to with all the others filled are the
// last layer, and so on. Where it needs crates parked on the way, the nearest goal is taken next.
std::vector<std::vector<Cell>> layersToFill(const Position& position, std::span<const Cell> area,
                                            std::span<const Cell> sources, WorkMeter& meter) {
  std::vector<Cell> left = openGoals(position, area, sources);
  std::ranges::stable_sort(left, std::greater(), [&](Cell goal) {
    return position.grid().stepsBetween(sources[0], goal);
  });
  const std::optional<Maze> maze = filledArea(position, area, left);
  if (!maze) return {left};

  std::vector<Spot> from;
  for (const Cell source : sources) from.push_back(maze->spotOf(source));
  const SearchMode backward = opposite(modeOf(position.level()));
  SearchState state(*maze, meter);
  state.load(maze->crates());
  MacroMoveGenerator generator(*maze);
  SpotMap<Distance> pushes(maze->size());
  const auto pushesTo = [&](Cell goal) { return pushes[maze->spotOf(goal)]; };
  const auto isReached = [&](Cell goal) { return pushesTo(goal) != kTooFar; };
  std::vector<std::vector<Cell>> layers;
  while (!left.empty()) {
    for (const Cell goal : left) {
      const Spot spot = maze->spotOf(goal);
      const CrateIndex crate = state.crateAt(spot);
      pushes[spot] = kTooFar;
      if (state.waysWithRoom(backward, spot).empty()) continue;
      state.move(crate, Spot::Wall);
      pushes[spot] = generator.distancesTo(state, backward, from)[spot];
      state.move(crate, spot);
    }
    std::vector<Cell>& layer = layers.emplace_back();
    std::ranges::copy_if(left, std::back_inserter(layer), isReached);
    if (layer.empty()) pushes[maze->spotOf(layer.emplace_back(left.back()))] = 0;
    std::ranges::stable_sort(layer, std::greater(), pushesTo);
    std::erase_if(left, isReached);
    for (const Cell goal : layer) state.move(state.crateAt(maze->spotOf(goal)), Spot::Wall);
  }
  std::ranges::reverse(layers);
  return layers;
}

bool hasRoomFor(const Position& position, std::span<const Cell> area,
                std::span<const Cell> crates) {
  return firstGoalsFor(position, openGoals(position, area, crates), crates).size() == crates.size();
}

MoveTask packInto(const Position& position, std::span<const Cell> area, std::vector<Cell> crates,
                  WorkMeter& meter) {
  std::vector<Cell> order;
  for (const std::vector<Cell>& layer : layersToFill(position, area, crates, meter))
    order.insert(order.end(), layer.begin(), layer.end());
  std::vector<Cell> goals = firstGoalsFor(position, std::move(order), crates);
  return {std::move(crates), std::move(goals)};
}

}  // namespace nudge::crates
