#include <benchmark/benchmark.h>

#include "crates/game/crate_game.h"
#include "library/campaign/chapters.h"
#include "library/files/catalogue.h"
#include "library/files/collection_files.h"
#include "support/blind_tapper.h"
#include "support/places.h"

namespace nudge::test {
namespace {

void countBlindWins(benchmark::State& state, const Setup& setup) {
  constexpr int kMostRequests = 60;
  state.counters["levels"] += 1;
  for (const Help help : {Help::OnePiece, Help::KnownMoves, Help::ClearTheWay})
    state.counters[std::string(nameOf(help))] +=
        blindTapperWins(setup, help, kMostRequests) ? 1 : 0;
}

void tapBlindlyOnTheCampaign(benchmark::State& state) {
  for ([[maybe_unused]] auto run : state) {
    for (const Chapter& chapter : chapters()) {
      for (const LevelRecord& level : chapter.collection->levels) {
        if (chapter.puzzle() == "crates" && !isLesson(level)) countBlindWins(state, *level.setup);
      }
    }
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

}  // namespace
}  // namespace nudge::test
