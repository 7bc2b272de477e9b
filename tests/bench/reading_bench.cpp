#include <benchmark/benchmark.h>

#include "files/collection_files.h"
#include "files/collection_writing.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

// Opening takes in reading the file and checking every level.
void openCollection(benchmark::State& state, const char* name) {
  const Collection lessons = loadCollection("nudge:lessons.sok");
  Collection many;
  for (std::int64_t i = 0; i < state.range(0); ++i)
    many.levels.push_back(lessons.levels[i % lessons.levels.size()]);
  const ScratchFolder folder;
  saveCollection(many, folder / name);
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : loadCollection(folder / name).levels)
      benchmark::DoNotOptimize(level.setup->problem());
  }
}
BENCHMARK_CAPTURE(openCollection, sok, "a.sok")
    ->Arg(2000)
    ->Arg(20000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openCollection, slc, "a.slc")
    ->Arg(2000)
    ->Arg(20000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openCollection, json, "a.json")
    ->Arg(2000)
    ->Arg(20000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nudge::test
