#include "crates/state/potential.h"

#include "crates/state/min_cost_matching.h"

namespace nudge::crates {
namespace {

template <class Value>
Value leastOn(Ways sides, const std::array<Value, kDirections.size()>& bySide) {
  Value least = bySide[indexOf(sides.first())];
  for (const Direction side : sides) least = std::min(least, bySide[indexOf(side)]);
  return least;
}

}  // namespace

SpotMap<Ways> sidesOfPusher(SearchState empty, SearchMode mode) {
  const Maze& maze = empty.maze();
  SpotMap<Ways> sides(maze.size(), Ways::all());
  if (mode == SearchMode::Pull || maze.pushers().size() > 1) return sides;
  for (const Spot crate : maze.crates()) {
    empty.move(0, crate);
    empty.findReachable(maze.pushers().front());
    if (!empty.sidesReached(crate).empty()) sides[crate] = empty.sidesReached(crate);
  }
  return sides;
}

Potential::Potential(const SearchProblem& problem) : maze_(problem.maze()) {
  const SpotMap<Ways> sides = sidesOfPusher(problem.emptyState(), problem.mode());
  const std::vector<Spot>& origins = maze_.origins(problem.mode());
  const SearchState state = problem.emptyState();
  MacroMoveGenerator generator(maze_);
  const auto distancesTo = [&](Spot target) {
    return generator.distancesBySide(state, problem.mode(), target);
  };
  MinCostMatching matching(problem, MinCostMatching::Pricing::Plain, [&](Spot target) {
    const auto bySide = distancesTo(target);
    SpotMap<Distance> distances(maze_.size());
    for (const Spot crate : origins) distances[crate] = leastOn(sides[crate], bySide[crate]);
    return distances;
  });
  SearchState start = state;
  start.load(origins);
  matching.evaluate(start);

  Table unreached{decltype(Table::bySide)(maze_.size()), SpotMap<int>(maze_.size(), kNoWay)};
  for (const Spot spot : maze_.spots()) unreached.bySide[spot].fill(kNoWay);
  tables_.assign(maze_.kindLimit() - 1, unreached);
  for (std::size_t index = 0; index < problem.targets().size(); ++index) {
    const Spot target = problem.targets()[index];
    const int toll = matching.surchargeOn(index);
    Table& table = tables_[indexOf(maze_.kinds()[index]) - 1];
    const auto bySide = distancesTo(target);
    for (const Spot spot : maze_.spots()) {
      for (std::size_t way = 0; way < maze_.directions().size(); ++way) {
        int& potential = table.bySide[spot][way];
        potential = std::min(potential, bySide[spot][way] + toll);
        table.least[spot] = std::min(table.least[spot], potential);
      }
    }
    leastPushes_ -= toll;
  }
  for (const Spot crate : origins)
    leastPushes_ += leastOn(sides[crate], tableOf(start.kindAt(crate)).bySide[crate]);
}

std::optional<int> Potential::wasteOf(Kind kind, Push push) const {
  const Direction back = opposite(push.direction);
  const int after = of(kind, maze_.next(push.from, push.direction), back);
  return after == kNoWay ? std::nullopt : std::optional(1 + after - of(kind, push.from, back));
}

}  // namespace nudge::crates
