#include "rails/generate/mechanisms.h"

#include <algorithm>

#include "rails/rules/simulation.h"
#include "search/budget.h"

namespace nudge::rails {
namespace {

// A stop is left out, since the rules already make its car call there.
bool isMechanism(Device device) {
  return device == Device::Button || device == Device::Tunnel || isGate(device) ||
         isFlippable(device);
}

// A solution in which no car comes to the cell would also win with a tree there.
Level withTreeOn(const Level& level, Cell cell) {
  Board board = level.board();
  board[level.grid().pointOf(cell)] = {Ground::Tree};
  if (level[cell].device == Device::Tunnel)
    board[level.grid().pointOf(level[cell].twin)] = {Ground::Tree};
  return Level(std::move(board));
}

// Allows only layouts that derail the car at once. Nothing if the level's own track takes it on.
std::optional<Constraints> derailing(const Level& level, const Level::Car& car) {
  const Cell ahead = level.next(car.start, car.heading);
  if (exitOf(level[ahead].piece, car.heading) || level[ahead].admits(car.heading))
    return std::nullopt;
  Constraints constraints(level);
  constraints.pieces[ahead] = constraints.pieces[ahead] - piecesWith(opposite(car.heading));
  return constraints;
}

}  // namespace

std::vector<Point> idleIn(const Level& level, const Layout& solution) {
  CellMap<bool> isUsed(level.grid().cellCount());
  const Simulation simulation = simulate(level, solution);
  for (const Run& run : simulation.states) {
    for (const CarState& car : run.cars) {
      isUsed[car.at] = isUsed[level[car.at].twin] = true;
      if (car.motion == CarState::Motion::Held) isUsed[level.next(car.at, car.heading)] = true;
    }
  }
  std::vector<Point> idle;
  for (const Cell cell : level.cells()) {
    if (isMechanism(level[cell].device) && !isUsed[cell])
      idle.push_back(level.grid().pointOf(cell));
  }
  for (std::size_t index = 0; index < level.cars().size(); ++index) {
    const Level::Car& car = level.cars()[index];
    const auto isAtStart = [&](const Run& run) { return run.cars[index].at == car.start; };
    if (std::ranges::all_of(simulation.states, isAtStart)) idle.push_back(car.at);
  }
  return idle;
}

std::vector<Point> idleInAnySolution(const Level& level, std::uint64_t work, Budget& budget) {
  const auto mayWin = [&](const Level& changed, const Constraints& constraints) {
    Budget limited = budget.branch({.work = work});
    return solve(changed, constraints, {}, limited).verdict != Verdict::Impossible;
  };
  std::vector<Point> idle;
  for (const Cell cell : level.cells()) {
    if (!isMechanism(level[cell].device)) continue;
    const Level blocked = withTreeOn(level, cell);
    if (mayWin(blocked, Constraints(blocked))) idle.push_back(level.grid().pointOf(cell));
  }
  for (const Level::Car& car : level.cars()) {
    const std::optional<Constraints> wrecking =
        car.isNumbered() ? std::nullopt : derailing(level, car);
    if (wrecking && mayWin(level, *wrecking)) idle.push_back(car.at);
  }
  return idle;
}

}  // namespace nudge::rails
