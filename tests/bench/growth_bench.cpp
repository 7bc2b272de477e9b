#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>

#include "crates/plan/push_planner.h"
#include "crates/plan/reach.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/patterned_boards.h"

namespace nudge::test {
namespace {

// The best of a few runs, to the cell nearest `wanted` that the crate can get to.
double millisecondsToPush(const crates::Position& position, Point wanted, Preference preference) {
  const Grid& grid = position.grid();
  const Cell crate = grid.cellAt(kCrateOfPatternedBoard);
  const Cell target = std::ranges::min(reachOf(position, crate), {}, [&](Cell cell) {
    return stepsBetween(grid.tiling(), grid.pointOf(cell), wanted);
  });
  auto best = Budget::Clock::duration::max();
  for (int run = 0; run < 3; ++run) {
    const auto start = Budget::Clock::now();
    Budget unlimited;
    benchmark::DoNotOptimize(planPush(position, {crate, target, preference}, unlimited));
    best = std::min(best, Budget::Clock::now() - start);
  }
  return std::chrono::duration<double, std::milli>(best).count();
}

// Pushes to four places, on a board and on one with nine times its cells.
void measureGrowth(benchmark::State& state, Pattern pattern, Tiling tiling, Preference preference) {
  const auto millisecondsOn = [&](int side) {
    const crates::Position position = positionFrom(patternedBoard(pattern, tiling, side));
    double total = 0;
    for (const Point target : {Point{side - 3, side - 3}, Point{side / 2, side / 2},
                               Point{side / 4, 3 * side / 4}, Point{3 * side / 4, side / 4}})
      total += millisecondsToPush(position, target, preference);
    return total;
  };
  const int side = static_cast<int>(state.range(0));
  for ([[maybe_unused]] auto run : state) {
    const double small = millisecondsOn(side);
    const double large = millisecondsOn(3 * side);
    state.counters["large_ms"] = large;
    state.counters["growth"] = large / small;
  }
}

bool addAllGrowths() {
  for (const Preference preference : {Preference::FewestMoves, Preference::FewestPushes}) {
    for (const Pattern pattern : kPatterns) {
      for (const Tiling tiling : kTilings) {
        const std::string name = fmt::format(
            "Growth/{}/{}/{}", preference == Preference::FewestMoves ? "moves" : "pushes",
            nameOf(pattern), nameOf(tiling));
        benchmark::RegisterBenchmark(name.c_str(), measureGrowth, pattern, tiling, preference)
            ->Arg(56)
            ->Arg(168)
            ->Iterations(1);
      }
    }
  }
  return true;
}

const bool kHasGrowths = addAllGrowths();

}  // namespace
}  // namespace nudge::test
