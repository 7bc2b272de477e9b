#include "crates/generate/hardness.h"

#include <bit>

#include "crates/plan/outline.h"
#include "crates/solve/bidirectional_search.h"
#include "crates/solve/optimiser.h"

namespace nudge::crates {
namespace {

// In positions and not in work, as the solver's weights must have no say in a level's rating.
constexpr std::size_t kMostPositionsForSolving = 1'500'000;

// Straight between the powers of two, which needs no floating point.
int tenthsOfLogarithm(std::uint64_t value) {
  const auto whole = static_cast<int>(std::bit_width(value | 1)) - 1;
  return 10 * whole + static_cast<int>((10 * (value | 1)) >> whole) - 10;
}

int pushesAwayIn(const SearchProblem& problem, const Position& position, MoveSpan moves) {
  const Maze& maze = problem.maze();
  SearchState state = problem.emptyState();
  state.load(maze.crates());
  int away = 0;
  for (const Effect& effect : effectsOf(position, moves)) {
    if (effect.crateFrom == Cell::None) continue;
    const Spot from = maze.spotOf(effect.crateFrom);
    const Spot to = maze.spotOf(effect.crateTo);
    const SpotMap<Distance>& distances = problem.distances(state.kindAt(from));
    away += distances[to] > distances[from];
    state.move(state.crateAt(from), to);
  }
  return away;
}

}  // namespace

std::optional<Assessment> assess(const Position& position, Budget& budget) {
  const std::optional<Maze> maze = Maze::of(position);
  if (!maze) return std::nullopt;
  const SearchProblem forward(*maze, SearchMode::Push, budget.meter());
  const SearchProblem backward(*maze, SearchMode::Pull, budget.meter());

  // Only the breadth-first search, which has nothing to tune.
  MeetingPlace place(*maze, 0);
  BidirectionalSearch search(forward, backward, place);
  while (search.advance() == Strategy::Status::Running) {
    if (search.positions() > kMostPositionsForSolving || !budget.allowsMore()) return std::nullopt;
  }
  if (!place.solution()) return std::nullopt;

  Moves solution = tidied(position, movesOf(*maze, *place.solution(), budget.meter()), budget);
  const Hardness hardness{static_cast<int>(crateRunLengths(position, solution).size()),
                          pushesAwayIn(forward, position, solution),
                          tenthsOfLogarithm(search.positions())};
  return Assessment{std::move(solution), hardness};
}

}  // namespace nudge::crates
