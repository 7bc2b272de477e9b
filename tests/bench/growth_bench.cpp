#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

#include "bench/timing.h"
#include "crates/plan/push_planner.h"
#include "crates/plan/reach.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/patterned_boards.h"

namespace nudge::test {
namespace {

// Pushes to four places on one board, and keeps the best time for each.
class Pushes {
 public:
  Pushes(Pattern pattern, Tiling tiling, int side)
      : position_(positionFrom(patternedBoard(pattern, tiling, side))),
        crate_(position_.grid().cellAt(kCrateOfPatternedBoard)) {
    const Grid& grid = position_.grid();
    const std::vector<Cell> reach = reachOf(position_, crate_);
    for (const Point wanted : {Point{side - 3, side - 3}, Point{side / 2, side / 2},
                               Point{side / 4, 3 * side / 4}, Point{3 * side / 4, side / 4}}) {
      const Cell nearest = std::ranges::min(reach, {}, [&](Cell cell) {
        return stepsBetween(grid.tiling(), grid.pointOf(cell), wanted);
      });
      best_[nearest] = std::numeric_limits<double>::infinity();
    }
  }

  void run(Preference preference) {
    for (auto& [target, best] : best_) {
      const Stopwatch stopwatch;
      Budget unlimited;
      benchmark::DoNotOptimize(planPush(position_, {crate_, target, preference}, unlimited));
      best = std::min(best, stopwatch.milliseconds());
    }
  }

  double meanMilliseconds() const {
    double total = 0;
    for (const auto& [target, best] : best_) total += best;
    return total / static_cast<double>(best_.size());
  }

 private:
  crates::Position position_;
  Cell crate_;
  std::map<Cell, double> best_;  // In milliseconds.
};

// A board and one with nine times its cells take turns, so that a busy moment slows both.
void measureGrowth(benchmark::State& state, Pattern pattern, Tiling tiling, Preference preference) {
  const int side = static_cast<int>(state.range(0));
  Pushes small(pattern, tiling, side);
  Pushes large(pattern, tiling, 3 * side);
  for ([[maybe_unused]] auto run : state) {
    small.run(preference);
    large.run(preference);
  }
  state.counters["large_ms"] = large.meanMilliseconds();
  state.counters["growth"] = large.meanMilliseconds() / small.meanMilliseconds();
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
            ->Iterations(5);
      }
    }
  }
  return true;
}

const bool kHasGrowths = addAllGrowths();

}  // namespace
}  // namespace nudge::test
