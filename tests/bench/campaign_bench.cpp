#include <benchmark/benchmark.h>

#include <iostream>

#include "support/campaign_levels.h"
#include "support/random_players.h"

namespace nudge::test {
namespace {

// It prints a line for each chapter, from which the manual's curve is drawn.
void rateTheCampaign(benchmark::State& state) {
  for ([[maybe_unused]] auto run : state) {
    for (const Chapter& chapter : chapters()) {
      std::cout << chapter.title() << ':';
      for (const int hardness : hardnessThrough(chapter)) std::cout << ' ' << hardness;
      std::cout << '\n';
    }
  }
}
BENCHMARK(rateTheCampaign)->Iterations(1)->Unit(benchmark::kSecond);

void playAtRandom(benchmark::State& state, std::string_view puzzle,
                  bool (*wins)(const Setup&, std::uint32_t)) {
  constexpr std::uint32_t kSeeds = 100;
  const Levels levels = puzzlesOf(puzzle);
  double won = 0;
  for ([[maybe_unused]] auto run : state) {
    for (std::uint32_t seed = 1; seed <= kSeeds; ++seed) {
      for (const LevelRecord* level : levels) won += wins(*level->setup, seed) ? 1 : 0;
    }
  }
  state.counters["levels"] = static_cast<double>(levels.size());
  state.counters["won"] = won / kSeeds;
}
BENCHMARK_CAPTURE(playAtRandom, ice, "ice", randomSliderWins)->Iterations(1);
BENCHMARK_CAPTURE(playAtRandom, rails, "rails", randomTrackLayerWins)->Iterations(1);

}  // namespace
}  // namespace nudge::test
