#include <benchmark/benchmark.h>

#include <algorithm>

#include "crates/game/crate_game.h"
#include "crates/generate/hardness.h"
#include "files/collection_files.h"
#include "library/generating.h"
#include "search/threads.h"
#include "support/places.h"

namespace nudge::test {
namespace {

// Collects figures, and reports their medians.
class Medians {
 public:
  void add(const std::string& name, double value) { values_[name].push_back(value); }

  void addHardnessOf(const LevelRecord& level) {
    Budget unlimited;
    const auto game = level.setup->start(PlayMode::Forward);
    const auto assessment = assess(crates::positionOf(*game), unlimited);
    constexpr crates::Hardness kHarderThanAny{1000, 1000, 1000};
    const crates::Hardness hardness = assessment ? assessment->hardness : kHarderThanAny;
    add("changes", hardness.crateChanges);
    add("away", hardness.pushesAway);
    add("effort", hardness.effort);
    add("rating", hardness.rating());
  }

  void reportTo(benchmark::State& state) {
    for (auto& [name, values] : values_) {
      std::ranges::sort(values);
      state.counters[name] = values[values.size() / 2];
      if (name == "seconds") state.counters["worst"] = values.back();
    }
  }

 private:
  std::map<std::string, std::vector<double>> values_;
};

void generateLevels(benchmark::State& state, const char* kind, const char* wishes = "") {
  constexpr std::uint64_t kSeeds = 20;
  Recipe recipe{.kind = kind,
                .tiling = kTilings[state.range(0)],
                .difficulty = static_cast<int>(state.range(1)),
                .sections = Recipe::kMostSections,
                .wishes = wishes};
  Medians medians;
  for ([[maybe_unused]] auto run : state) {
    for (recipe.seed = 1; recipe.seed <= kSeeds; ++recipe.seed) {
      const auto start = Budget::Clock::now();
      Budget unlimited;
      const LevelRecord level =
          generate(recipe, {.budget = unlimited, .threads = coreCount()}).value();
      medians.add("seconds", std::chrono::duration<double>(Budget::Clock::now() - start).count());
      if (recipe.kind == "crates") medians.addHardnessOf(level);
    }
  }
  medians.reportTo(state);
}
BENCHMARK_CAPTURE(generateLevels, crates, "crates")
    ->ArgNames({"tiling", "difficulty"})
    ->ArgsProduct({{0, 1, 2, 3}, {1, 2, 3, 4, 5}})
    ->Iterations(1);
BENCHMARK_CAPTURE(generateLevels, dungeon, "dungeon")
    ->ArgNames({"tiling", "difficulty"})
    ->ArgsProduct({{0, 1, 2, 3}, {3, 5}})
    ->Iterations(1);

void hardestOnSquares(benchmark::internal::Benchmark* bench) {
  bench->ArgNames({"tiling", "difficulty"})->Args({0, Recipe::kHardest})->Iterations(1);
}
BENCHMARK_CAPTURE(generateLevels, mirror, "crates", "mirror")->Apply(hardestOnSquares);
BENCHMARK_CAPTURE(generateLevels, warehouse, "warehouse")->Apply(hardestOnSquares);
BENCHMARK_CAPTURE(generateLevels, ice, "ice")->Apply(hardestOnSquares);
BENCHMARK_CAPTURE(generateLevels, rails, "rails")->Apply(hardestOnSquares);

void assessMicroban(benchmark::State& state) {
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  Medians medians;
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : loadCollection(inCorpus("classic/Microban.txt")).levels)
      medians.addHardnessOf(level);
  }
  medians.reportTo(state);
}
BENCHMARK(assessMicroban)->Iterations(1);

}  // namespace
}  // namespace nudge::test
