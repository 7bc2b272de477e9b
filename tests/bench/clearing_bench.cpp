#include <benchmark/benchmark.h>

#include "bench/timing.h"
#include "crates/assist/move_task.h"
#include "files/collection_files.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

// Sends random crates to random free cells with Clear the way, from the start of each level.
void clearTheWay(benchmark::State& state, const char* file) {
  constexpr int kRequestsInLevel = 8;
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(*corpusFolder() / "classic" / file);
  Random random(32);
  std::vector<double> times;
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      const crates::Position position = crates::positionOf(*level.setup->start(PlayMode::Forward));
      const std::vector<Cell> crates = position.cratesInPlay();
      for (int asked = 0; asked < kRequestsInLevel;) {
        const auto target = static_cast<Cell>(random() % position.grid().cellCount());
        if (!position.level().isInside(target) || !position.isFree(target)) continue;
        ++asked;
        const Stopwatch stopwatch;
        Budget unlimited;
        const Answer answer =
            planTask(position, crates::MoveTask::push(crates[random() % crates.size()], target),
                     {.others = OtherPieces::Return}, unlimited);
        times.push_back(stopwatch.milliseconds());
        state.counters[answer.found()                      ? "found"
                       : answer.verdict == Verdict::GaveUp ? "gave_up"
                                                           : "impossible"] += 1;
      }
    }
  }
  reportTimes(state, times);
}
BENCHMARK_CAPTURE(clearTheWay, Sasquatch, "Sasquatch.txt")->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace nudge::test
