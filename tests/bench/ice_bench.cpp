#include <benchmark/benchmark.h>

#include "files/collection_files.h"
#include "ice/game/ice_game.h"
#include "search/budget.h"
#include "support/ice_levels.h"
#include "support/places.h"

namespace nudge::test {
namespace {

enum class IceSearch : bool { Nudge, Plain };

// The plain search needs many gigabytes for the six levels whose length is only recorded.
void solveIce(benchmark::State& state, IceSearch search, bool provedOnly) {
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  std::vector<std::unique_ptr<Game>> games;
  for (const auto& row : readTable(inCorpus("ice/expected.tsv"))) {
    if (provedOnly && row[2] != "proved") continue;
    games.push_back(loadCollection(inCorpus("ice/" + row[0] + ".txt"))
                        .levels[0]
                        .setup->start(PlayMode::Forward));
  }
  for ([[maybe_unused]] auto run : state) {
    for (const auto& game : games) {
      Budget unlimited;
      state.counters["solved"].value +=
          search == IceSearch::Plain ? plainIceSolve(*ice::positionOf(*game).level).has_value()
                                     : game->advisor().solve({}, unlimited, nullptr).found();
    }
  }
}
BENCHMARK_CAPTURE(solveIce, all, IceSearch::Nudge, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(solveIce, proved, IceSearch::Nudge, true)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(solveIce, proved_plainly, IceSearch::Plain, true)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace nudge::test
