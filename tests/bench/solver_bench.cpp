#include <benchmark/benchmark.h>

#include <future>

#include "bench/timing.h"
#include "files/collection_files.h"
#include "search/budget.h"
#include "search/threads.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

// Each level of a published file gets `seconds`, and then the optimiser `polishing` seconds.
void solveCollection(benchmark::State& state, const char* file, double seconds, double polishing) {
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(inCorpus(file));
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      const auto game = level.setup->start(PlayMode::Forward);
      Budget budget({.time = Budget::Seconds(seconds)});
      const Answer answer = game->advisor().solve(
          {.threads = static_cast<std::size_t>(state.range(0))}, budget, nullptr);
      if (!answer.found()) continue;
      state.PauseTiming();
      Budget polish({.time = Budget::Seconds(polishing)});
      state.counters["solved"].value += 1;
      state.counters["moves"].value +=
          game->costOf(game->advisor().optimise(answer.moves, Metric::MoveCount, polish).moves)
              .moves;
      state.ResumeTiming();
    }
  }
}

// Each level that is still being searched after a while is cancelled.
void cancelSolving(benchmark::State& state, const char* file) {
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(inCorpus(file));
  double& slowest = state.counters["slowest_ms"].value;
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      const auto game = level.setup->start(PlayMode::Forward);
      Budget budget;
      const auto search = std::async(std::launch::async, [&] {
        game->advisor().solve({.threads = coreCount()}, budget, nullptr);
      });
      if (search.wait_for(std::chrono::milliseconds(400)) == std::future_status::ready) continue;
      const Stopwatch sinceCancelling;
      budget.cancel();
      search.wait();
      slowest = std::max(slowest, sinceCancelling.milliseconds());
      state.counters["cancelled"].value += 1;
    }
  }
}
BENCHMARK_CAPTURE(cancelSolving, Sasquatch_III, "classic/Sasquatch_III.txt")->Iterations(1);

// Each thread is allowed the same work, as if it had a core to itself, so this tells what more
// cores would do on a machine that lacks them.
void solveByWork(benchmark::State& state, const char* file) {
  constexpr std::uint64_t kWorkForEachThread = 20'000'000;
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(inCorpus(file));
  const auto threads = static_cast<std::size_t>(state.range(0));
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      const auto game = level.setup->start(PlayMode::Forward);
      Budget budget({.work = threads * kWorkForEachThread});
      state.counters["solved"].value +=
          game->advisor().solve({.threads = threads}, budget, nullptr).found();
    }
  }
}
BENCHMARK_CAPTURE(solveByWork, Sasquatch_II, "classic/Sasquatch_II.txt")
    ->ArgName("threads")
    ->RangeMultiplier(2)
    ->Range(1, 16)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

void onOneAndTwoThreads(benchmark::internal::Benchmark* bench) {
  bench->ArgName("threads")->Arg(1)->Arg(2)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(solveCollection, Microban, "classic/Microban.txt", 10, 1)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, XSokoban, "classic/XSokoban_90.xsb", 10, 0)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, Sasquatch, "classic/Sasquatch.txt", 10, 0)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, dwshex, "variants/dwshex.hsb.txt", 10, 0)
    ->Apply(onOneAndTwoThreads);

}  // namespace
}  // namespace nudge::test
