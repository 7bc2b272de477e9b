#include "crates/assist/obstacles.h"

#include <fmt/core.h>

#include "base/text.h"
#include "crates/plan/reach.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

Cell moverOf(const Position& position, const MoveTask& task) {
  return task.crates.empty() ? position.pusher() : task.crates[0];
}

// The last cell that the mover can get to, on the way that it would take without `crates`.
Cell farthestBefore(const std::vector<Cell>& crates, const Position& position, const MoveTask& task,
                    const CellMap<bool>& reached) {
  Budget unlimited;
  Cell farthest = moverOf(position, task);
  for (const Effect& effect : effectsOf(position, planDirectly(without(position, crates), task,
                                                               Preference::FewestMoves, unlimited)
                                                      .moves)) {
    const Cell cell = task.crates.empty() ? effect.pusherTo : effect.crateTo;
    if (reached[cell]) farthest = cell;
  }
  return farthest;
}

// The step from the target's side onto the nearest cell that is `reached`: over floor if that leads
// anywhere, and otherwise through walls too.
std::pair<Cell, Cell> stepFrom(Cell target, const Position& position,
                               const CellMap<bool>& reached) {
  const Grid& grid = position.grid();
  const auto overFloor =
      grid.stepInto(reached, target, [&](Cell cell) { return !position.isWall(cell); });
  if (overFloor.second != Cell::None) return overFloor;
  return grid.stepInto(reached, target,
                       [&](Cell cell) { return grid.size().contains(grid.pointOf(cell)); });
}

// What keeps a crate or the pusher on `from` from going on to its neighbour `to`.
std::vector<Cell> obstaclesBetween(Cell from, Cell to, const Position& position,
                                   const MoveTask& task) {
  const Grid& grid = position.grid();
  const OneCrateView view(position, moverOf(position, task));
  if (!view.isOpen(to) || position.hasKey(to)) return {to};
  std::vector<Cell> atStance;
  std::vector<Cell> around;
  for (const Direction direction : grid.directions()) {
    const Cell next = grid.next(from, direction);
    if (!view.isOpen(next)) around.push_back(next);
    const Cell stance = view.stanceFor(view.pulls() ? to : from, direction);
    if (next == to && !view.isOpen(stance)) atStance.push_back(stance);
  }
  return atStance.empty() ? around : atStance;
}

std::string describe(const std::vector<Cell>& obstacles, const Position& position) {
  if (obstacles.empty()) return "the edge of the board";
  std::vector<std::string> names;
  for (const Cell cell : obstacles) {
    const std::string_view what = position.hasCrate(cell)        ? "crate"
                                  : position.isLockedDoor(cell)  ? "door"
                                  : position.hasKey(cell)        ? "key"
                                  : position.hasIdlePusher(cell) ? "pusher"
                                                                 : "wall";
    names.push_back(fmt::format("the {} at {}", what, toString(position.grid().pointOf(cell))));
  }
  constexpr std::size_t kMostNamed = 3;
  if (names.size() > kMostNamed) {
    names[kMostNamed - 1] = fmt::format("{} more", names.size() - kMostNamed + 1);
    names.resize(kMostNamed);
  }
  return join(names, " and ");
}

}  // namespace

Trace::Cause causeOfFailure(const Position& position, const MoveTask& task,
                            const std::vector<Cell>& cratesInTheWay) {
  const Grid& grid = position.grid();
  const Cell mover = moverOf(position, task);
  const bool isWalk = task.crates.empty();
  CellMap<bool> reached =
      grid.flood({mover}, [&](Cell cell) { return isWalk && position.isFree(cell); });
  for (const Cell cell : isWalk ? std::vector<Cell>() : reachOf(position, mover))
    reached[cell] = true;

  Trace::Cause cause{.obstacles = cratesInTheWay};
  if (cratesInTheWay.empty()) {
    const auto [next, nearest] =
        stepFrom(isWalk ? task.finish : task.targets[0], position, reached);
    if (nearest == Cell::None) return {};
    cause.farthest = nearest;
    cause.obstacles = obstaclesBetween(nearest, next, position, task);
    std::erase_if(cause.obstacles,
                  [&](Cell cell) { return !grid.size().contains(grid.pointOf(cell)); });
  } else {
    cause.farthest = farthestBefore(cratesInTheWay, position, task, reached);
  }
  cause.text =
      fmt::format("The {} {} {}. It is stopped by {}.", isWalk ? "pusher" : "crate",
                  cause.farthest == mover ? "gets no nearer than" : "gets as far as",
                  toString(grid.pointOf(cause.farthest)), describe(cause.obstacles, position));
  return cause;
}

}  // namespace nudge::crates
