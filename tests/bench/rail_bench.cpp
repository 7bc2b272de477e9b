#include <benchmark/benchmark.h>

#include "files/collection_files.h"
#include "puzzle/advisor.h"
#include "search/budget.h"
#include "support/places.h"

namespace nudge::test {
namespace {

// Proofs are for the levels whose minimum two other solvers agree on.
void solveRails(benchmark::State& state, bool proves) {
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(inCorpus("rails/levels.json"));
  std::vector<const Setup*> setups;
  for (const auto& row : readTable(inCorpus("rails/expected.tsv"))) {
    if (row[0].starts_with('#') || (proves && row[3] != "minimum_two_solvers")) continue;
    setups.push_back(
        std::ranges::find(collection.levels, row[0], &LevelRecord::title)->setup.get());
  }
  for ([[maybe_unused]] auto run : state) {
    for (const Setup* setup : setups) {
      Budget budget({.time = std::chrono::seconds(30)});
      const Answer answer = setup->start({})->advisor().solve(
          {.optimal = proves ? std::optional(Preference::FewestMoves) : std::nullopt}, budget,
          nullptr);
      state.counters["done"].value += proves ? answer.optimal : answer.found();
      state.counters["nodes"].value += static_cast<double>(answer.nodes.value_or(0));
    }
  }
}
BENCHMARK_CAPTURE(solveRails, any, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(solveRails, fewest, true)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace nudge::test
