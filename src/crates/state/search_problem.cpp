#include "crates/state/search_problem.h"

#include <algorithm>

namespace nudge::crates {

SearchProblem::SearchProblem(const Maze& maze, SearchMode mode, std::span<const Spot> targets,
                             WorkMeter& meter)
    : maze_(maze),
      mode_(mode),
      meter_(meter),
      targets_(targets.begin(), targets.end()),
      wanted_(maze.size()) {
  // Beyond this, all kinds share one table, which only knows less.
  constexpr std::size_t kMostTableEntries = 300'000;
  const bool byKind = maze.kindLimit() * maze.size() <= kMostTableEntries;
  std::vector<std::vector<Spot>> groups(byKind ? maze.kindLimit() - 1 : 1);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    wanted_[targets[i]] = maze.kinds()[i];
    groups[byKind ? indexOf(maze.kinds()[i]) - 1 : 0].push_back(targets[i]);
  }
  const SearchState empty = emptyState();
  MacroMoveGenerator generator(maze);
  for (const std::vector<Spot>& group : groups) {
    Tables& tables = tables_.emplace_back(
        Tables{generator.distancesTo(empty, mode, group), SpotMap<Ways>(maze.size())});
    for (const Spot spot : maze.spots()) {
      tables.liveWays[spot] =
          maze.waysTo(spot, [&](Spot to) { return tables.distances[to] != kTooFar; });
    }
  }
}

SearchProblem SearchProblem::withoutForesight(const Maze& maze, SearchMode mode, WorkMeter& meter) {
  SearchProblem problem(maze, mode, meter);
  problem.tables_.assign(1,
                         {SpotMap<Distance>(maze.size()), SpotMap<Ways>(maze.size(), Ways::all())});
  return problem;
}

bool SearchProblem::allPlaced(const SearchState& state) const {
  return std::ranges::all_of(state.crates(), [&](Spot spot) {
    return spot == Spot::Wall || accepts(spot, state.kindAt(spot));
  });
}

std::vector<Spot> SearchProblem::startingPushers() const {
  if (mode_ == SearchMode::Push) return {maze_.pushers().front()};
  if (maze_.finish() != Spot::Wall) return {maze_.finish()};
  SearchState state = emptyState();
  state.load(maze_.goals());
  CutVertices floor(maze_);
  floor.surveyAll(state);
  std::vector<Spot> pushers;
  for (const Spot spot : maze_.spots()) {
    if (floor.regionOf(spot) == spot) pushers.push_back(spot);
  }
  return pushers;
}

}  // namespace nudge::crates
