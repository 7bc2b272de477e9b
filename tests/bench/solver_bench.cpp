#include <benchmark/benchmark.h>

#include <fstream>
#include <future>

#include "bench/timing.h"
#include "files/collection_files.h"
#include "search/budget.h"
#include "search/threads.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

// Each level of a published file gets `seconds`. With `fewest`, only a proof counts.
void solveCollection(benchmark::State& state, const char* file, double seconds,
                     std::optional<Preference> fewest = {}) {
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(inCorpus(file));
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      const auto game = level.setup->start(PlayMode::Forward);
      Budget budget({.time = Budget::Seconds(seconds)});
      const Answer answer = game->advisor().solve(
          {.threads = static_cast<std::size_t>(state.range(0)), .optimal = fewest}, budget,
          nullptr);
      if (!answer.found() || (fewest && !answer.optimal)) continue;
      state.counters["solved"].value += 1;
      state.counters["moves"].value += game->costOf(answer.moves).moves;
    }
  }
}

// Each line of the file has the name of a level, two numbers of moves, and a solution. The second
// number is what another optimiser gets in 10 s.
void shortenSolutions(benchmark::State& state) {
  if (!corpusFolder() || !cavePackerFolder())
    return state.SkipWithError("skipped: it needs NUDGE_CORPUS and cavepacker-data");
  for ([[maybe_unused]] auto run : state) {
    std::ifstream table(inCorpus("suite/optimiser.tsv"));
    std::string name;
    std::string solution;
    std::getline(table, name);
    for (std::size_t before = 0, peer = 0; table >> name >> before >> peer >> solution;) {
      const Collection file = loadCollection((*cavePackerFolder() / (name + ".sok")).string());
      const auto game = file.levels.front().setup->start(PlayMode::Forward);
      Budget budget({.time = Budget::Seconds(state.range(1))});
      const Answer answer =
          game->advisor().optimise(game->notation().read(solution).moves,
                                   {.threads = static_cast<std::size_t>(state.range(0))}, budget);
      state.counters["moves"].value += static_cast<double>(answer.moves.size());
      state.counters["peer"].value += static_cast<double>(peer);
      state.counters["wins"].value += answer.moves.size() < peer ? 1 : 0;
      state.counters["losses"].value += answer.moves.size() > peer ? 1 : 0;
    }
  }
}
BENCHMARK(shortenSolutions)
    ->ArgNames({"threads", "seconds"})
    ->ArgsProduct({{1, 2}, {1, 3, 10}})
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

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

BENCHMARK_CAPTURE(solveCollection, Microban, "classic/Microban.txt", 10)->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, XSokoban, "classic/XSokoban_90.xsb", 10)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, Sasquatch, "classic/Sasquatch.txt", 10)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, dwshex, "variants/dwshex.hsb.txt", 10)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, Microban_fewest_moves, "classic/Microban.txt", 10,
                  Preference::FewestMoves)
    ->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(solveCollection, XSokoban_fewest_pushes, "classic/XSokoban_90.xsb", 10,
                  Preference::FewestPushes)
    ->Apply(onOneAndTwoThreads);

}  // namespace
}  // namespace nudge::test
