#include "crates/assist/goal_area.h"

#include <algorithm>

#include "crates/state/macro_moves.h"
#include "search/budget.h"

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
  constexpr std::size_t kMostGoalsTimesCells = 400'000;
  if (open.size() * position.grid().cellCount() > kMostGoalsTimesCells) return std::nullopt;
  MazeSpec spec{.pushers = {position.pusher()}};
  for (const Cell goal : area) {
    if (std::ranges::find(open, goal) == open.end()) {
      spec.blocked.push_back(goal);
    } else {
      spec.crates.push_back(spec.goals.emplace_back(MazeSpec::Piece{.cell = goal}));
    }
  }
  return Maze::of(position.level(), std::move(spec));
}

// The goal that could be filled last from `sources` is taken off, and so on back to the first.
// Where the area needs crates parked on the way, or is very large, the farthest goals come first.
std::vector<Cell> fillingOrder(const Position& position, std::span<const Cell> area,
                               std::span<const Cell> sources, WorkMeter& meter) {
  const Grid& grid = position.grid();
  std::vector<Cell> left = openGoals(position, area, sources);
  std::ranges::stable_sort(left, std::greater(), [&](Cell goal) {
    return stepsBetween(grid.tiling(), grid.pointOf(sources[0]), grid.pointOf(goal));
  });
  const std::optional<Maze> maze = filledArea(position, area, left);
  if (!maze) return left;

  std::vector<Spot> from;
  for (const Cell source : sources) from.push_back(maze->spotOf(source));
  const SearchMode backward = opposite(modeOf(position.level()));
  SearchState state(*maze, meter);
  state.load(maze->crates());
  MacroMoveGenerator generator(*maze);
  std::vector<Cell> order(left.size());
  while (!left.empty()) {
    const auto pushesTo = [&](Cell goal) {
      const Spot spot = maze->spotOf(goal);
      const CrateIndex crate = state.crateAt(spot);
      if (state.waysWithRoom(backward, spot).empty()) return kTooFar;
      state.move(crate, Spot::Wall);
      const Distance pushes = generator.distancesTo(state, backward, from)[spot];
      state.move(crate, spot);
      return pushes;
    };
    std::vector<Distance> pushes;
    std::ranges::transform(left, std::back_inserter(pushes), pushesTo);
    const auto last = left.begin() + (std::min_element(pushes.rbegin(), pushes.rend()).base() - 1 -
                                      pushes.begin());
    state.move(state.crateAt(maze->spotOf(*last)), Spot::Wall);
    order[left.size() - 1] = *last;
    left.erase(last);
  }
  return order;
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

std::vector<Cell> goalAreaAt(const Position& position, Cell goal) {
  const Level& level = position.level();
  if (!level.isGoal(goal) || !level.isInside(goal)) return {};
  const auto joined = level.grid().flood({goal}, [&](Cell cell) { return level.isGoal(cell); });
  std::vector<Cell> area;
  for (const Point p : pointsOf(level.grid().size())) {
    if (joined[level.grid().cellAt(p)]) area.push_back(level.grid().cellAt(p));
  }
  return area;
}

bool hasRoomFor(const Position& position, std::span<const Cell> area,
                std::span<const Cell> crates) {
  return firstGoalsFor(position, openGoals(position, area, crates), crates).size() == crates.size();
}

MoveTask packInto(const Position& position, std::span<const Cell> area, std::vector<Cell> crates,
                  WorkMeter& meter) {
  std::vector<Cell> goals =
      firstGoalsFor(position, fillingOrder(position, area, crates, meter), crates);
  return {std::move(crates), std::move(goals)};
}

Answer packNext(const Position& position, std::span<const Cell> area, const PlanOptions& options,
                Budget& budget, Trace* trace) {
  constexpr std::size_t kMostCandidates = 24;
  constexpr std::size_t kMostClearings = 3;
  const Grid& grid = position.grid();
  std::vector<Cell> loose = position.cratesInPlay();
  std::erase_if(loose, [&](Cell crate) {
    return position.level().accepts(crate, position.crateTag(crate)) ||
           !hasRoomFor(position, area, {&crate, 1});
  });
  if (loose.empty()) return Answer::impossible("No crate is left for these goals");
  std::ranges::stable_sort(loose, {}, [&](Cell crate) {
    return stepsBetween(grid.tiling(), grid.pointOf(crate), grid.pointOf(area[0]));
  });
  Answer failure = loose.size() > kMostCandidates
                       ? Answer::gaveUp()
                       : Answer::impossible("No crate can get to the next goal");
  loose.resize(std::min(loose.size(), kMostCandidates));

  std::vector<MoveTask> tasks;
  std::optional<std::pair<std::uint64_t, std::size_t>> cheapest;
  for (const Cell crate : loose) {
    if (budget.exhausted()) return Answer::gaveUp();
    tasks.push_back(packInto(position, area, {crate}, budget.meter()));
    const Answer plan = findTaskPlan(position, tasks.back(), {options.preference}, budget);
    const Score cost = after(position, plan.moves).score() - position.score();
    const std::pair rank(rankOf(cost, options.preference), tasks.size() - 1);
    if (plan.found() && (!cheapest || rank < *cheapest)) cheapest = rank;
  }
  if (budget.exhausted()) return Answer::gaveUp();
  if (cheapest) return planTask(position, tasks[cheapest->second], options, budget, trace);

  // Known runs leave few positions to try, so there is time for every crate.
  const std::size_t clearings = options.others == Others::Known ? tasks.size() : kMostClearings;
  PlanOptions clearing = options;
  clearing.timeLimit /= clearings;
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    Answer plan =
        i < clearings ? planTask(position, tasks[i], clearing, budget, trace) : Answer::gaveUp();
    if (plan.found()) return plan;
    if (plan.verdict == Verdict::GaveUp) failure = Answer::gaveUp();
  }
  return failure;
}

}  // namespace nudge::crates
