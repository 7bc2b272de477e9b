#include "crates/generate/hardness.h"

#include <bit>

#include "crates/optimise/optimiser.h"
#include "crates/plan/outline.h"
#include "crates/solve/portfolio.h"

namespace nudge::crates {
namespace {

constexpr std::uint64_t kWorkForSolving = 200'000'000;
constexpr std::size_t kCellsForShortening = 2'000'000;  // Positions, times the floor.
constexpr std::size_t kBytesForAssessing = std::size_t{512} << 20;

// Straight between the powers of two, which needs no floating point.
int tenthsOfLogarithm(std::uint64_t value) {
  const auto whole = static_cast<int>(std::bit_width(value | 1)) - 1;
  return 10 * whole + static_cast<int>((10 * (value | 1)) >> whole) - 10;
}

int pushesAwayIn(const SearchProblem& problem, Position position, MoveSpan moves) {
  const Maze& maze = problem.maze();
  SearchState state = problem.emptyState();
  state.load(maze.crates());
  int away = 0;
  for (const Move move : moves) {
    const Effect effect = effectOf(position.grid(), position.pusher(), Step(move));
    position.apply(Step(move));
    if (!Step(move).movesCrate()) continue;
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
  if (!maze || !Portfolio::canTake(*maze)) return std::nullopt;
  const SearchProblem forward(*maze, SearchMode::Push, budget.meter());
  const SearchProblem backward(*maze, SearchMode::Pull, budget.meter());

  // Only the two-way search, so that tuning the other strategies cannot change what a seed makes.
  const std::uint64_t start = budget.meter().reading();
  Portfolio portfolio(forward, backward, kBytesForAssessing);
  portfolio.addBidirectionalSearch();
  Budget solving = budget.branch({.work = kWorkForSolving});
  if (portfolio.run(solving) != Strategy::Status::Solved) return std::nullopt;
  const std::uint64_t work = budget.meter().reading() - start;

  Moves solution = optimise(position, movesOf(*maze, portfolio.solution(), budget.meter()),
                            Preference::FewestMoves, budget, kCellsForShortening / maze->size());
  const Hardness hardness{static_cast<int>(crateRunLengths(position, solution).size()),
                          pushesAwayIn(forward, position, solution), tenthsOfLogarithm(work)};
  return Assessment{std::move(solution), hardness};
}

}  // namespace nudge::crates
