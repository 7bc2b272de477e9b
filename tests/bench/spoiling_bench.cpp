#include <benchmark/benchmark.h>

#include "crates/game/crate_game.h"
#include "files/catalogue.h"
#include "files/collection_files.h"
#include "support/blind_tapper.h"
#include "support/campaign_levels.h"
#include "support/places.h"
#include "support/poker.h"

namespace nudge::test {
namespace {

void countBlindWins(benchmark::State& state, const Setup& setup) {
  constexpr int kMostRequests = 60;
  state.counters["levels"] += 1;
  for (const Assistance assistance :
       {Assistance::OnePiece, Assistance::KnownMoves, Assistance::ClearTheWay})
    state.counters[std::string(nameOf(assistance))] +=
        blindTapperWins(setup, assistance, kMostRequests) ? 1 : 0;
}

void tapBlindlyOnTheCampaign(benchmark::State& state) {
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord* level : puzzlesOf("crates")) countBlindWins(state, *level->setup);
  }
}
BENCHMARK(tapBlindlyOnTheCampaign)->Iterations(1)->Unit(benchmark::kSecond);

void tapBlindlyOnMicroban(benchmark::State& state) {
  constexpr std::size_t kMostCrates = 5;
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(inCorpus("classic/Microban.txt"));
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      const auto game = level.setup->start(PlayMode::Forward);
      if (crates::positionOf(*game).cratesInPlay().size() <= kMostCrates)
        countBlindWins(state, *level.setup);
    }
  }
}
BENCHMARK(tapBlindlyOnMicroban)->Iterations(1)->Unit(benchmark::kSecond);

void poke(benchmark::State& state, const Poker& poker) {
  constexpr std::uint32_t kSeeds = 10;
  const std::vector<const LevelRecord*> levels = smallCrateLevels();
  double wins = 0;
  for ([[maybe_unused]] auto run : state) {
    for (std::uint32_t seed = 1; seed <= kSeeds; ++seed) {
      for (const LevelRecord* level : levels) wins += poker.wins(*level->setup, seed) ? 1 : 0;
    }
  }
  state.counters["levels"] = static_cast<double>(levels.size());
  state.counters["won"] = wins / kSeeds;
}
BENCHMARK_CAPTURE(poke, told_nothing, Poker::toldNothing())->Iterations(1);
BENCHMARK_CAPTURE(poke, avoiding_dead_cells, Poker::avoidingDeadCells())->Iterations(1);
BENCHMARK_CAPTURE(poke, taking_back_plain_losses, Poker::takingBackPlainLosses())->Iterations(1);
BENCHMARK_CAPTURE(poke, by_default, Poker())->Iterations(1);
BENCHMARK_CAPTURE(poke, with_all_warnings, Poker{{.warnings = Warnings::All}})->Iterations(1);
BENCHMARK_CAPTURE(poke, told_everything, Poker::toldEverything())->Iterations(1);

}  // namespace
}  // namespace nudge::test
