#include "crates/state/route.h"

#include <queue>

namespace nudge::crates {
namespace {

// Dijkstra from the end of a way back to its start.
class Backtrack {
 public:
  Backtrack(const Maze& maze, std::span<const Spot> ends, WorkMeter& meter)
      : maze_(maze), meter_(meter), costs_(maze.size(), UINT32_MAX), onward_(maze.size()) {
    for (const Spot end : ends) queue_.emplace(costs_[end] = 0, end);
  }

  // `costOfStep` gives nothing for a step that cannot be made. Returns Wall if there is no way.
  template <class IsStart, class CostOfStep>
  Spot findStart(IsStart isStart, CostOfStep costOfStep) {
    while (!queue_.empty()) {
      const auto [cost, spot] = queue_.top();
      queue_.pop();
      if (cost > costs_[spot]) continue;
      if (cost > 0 && isStart(spot)) return spot;
      for (const Direction way : maze_.directions()) {
        const Spot from = maze_.next(spot, opposite(way));
        const auto step = from == Spot::Wall ? std::nullopt : costOfStep(from, way);
        if (!step || cost + *step >= costs_[from]) continue;
        onward_[from] = way;
        queue_.emplace(costs_[from] = cost + *step, from);
      }
      meter_.charge(kParameters.cost.routeStep);
    }
    return Spot::Wall;
  }

  bool isEnd(Spot spot) const { return costs_[spot] == 0; }
  Direction onwardFrom(Spot spot) const { return onward_[spot]; }

 private:
  using Queued = std::pair<std::uint32_t, Spot>;

  const Maze& maze_;
  WorkMeter& meter_;
  SpotMap<std::uint32_t> costs_;
  SpotMap<Direction> onward_;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
};

}  // namespace

Route easiestDelivery(const SearchProblem& problem, const SpotMap<CrateRole>& roles,
                      std::span<const Spot> targets) {
  const Maze& maze = problem.maze();
  const SearchMode mode = problem.mode();
  const auto roomFor = [&](Spot from, Direction way) {
    return maze.stance(mode, mode == SearchMode::Pull ? maze.next(from, way) : from, way);
  };
  Backtrack search(maze, targets, problem.meter());
  Spot spot = search.findStart(
      [&](Spot at) { return roles[at] == CrateRole::Wanted; },
      [&](Spot from, Direction way) -> std::optional<std::uint32_t> {
        const Spot needed = roomFor(from, way);
        if (needed == Spot::Wall || roles[from] == CrateRole::Fixed ||
            roles[needed] == CrateRole::Fixed)
          return std::nullopt;
        return 1 + (roles[needed] == CrateRole::NoCrate ? 0 : kParameters.features.crateOnRoute) +
               (roles[from] == CrateRole::InTheWay ? kParameters.features.crateOnRoute : 0);
      });

  Route route{SpotMap<bool>(maze.size())};
  if (spot == Spot::Wall) return route;
  route.firstStance = maze.stance(mode, spot, search.onwardFrom(spot));
  while (!search.isEnd(spot)) {
    const Direction way = search.onwardFrom(spot);
    route.spots[roomFor(spot, way)] = true;
    route.spots[spot = maze.next(spot, way)] = true;
  }
  return route;
}

std::vector<Spot> easiestWalk(const SearchState& state, const SpotMap<CrateRole>& roles, Spot to) {
  if (state.reaches(to)) return {};
  Backtrack search(state.maze(), {&to, 1}, state.meter());
  Spot spot = search.findStart([&](Spot at) { return state.reaches(at); },
                               [&](Spot from, Direction) -> std::optional<std::uint32_t> {
                                 if (roles[from] == CrateRole::Fixed) return std::nullopt;
                                 return state.isFree(from) ? 1 : kParameters.features.crateOnRoute;
                               });
  std::vector<Spot> walk;
  while (spot != Spot::Wall && !search.isEnd(spot))
    walk.push_back(spot = state.maze().next(spot, search.onwardFrom(spot)));
  return walk;
}

}  // namespace nudge::crates
