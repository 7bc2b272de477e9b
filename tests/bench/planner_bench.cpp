#include <benchmark/benchmark.h>

#include "crates/plan/reach.h"
#include "files/collection_files.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/places.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

// A room with a pillar on every tenth cell or so, and a crate to take across it.
crates::Position pillaredRoom(Tiling tiling, int side) {
  Random random(1);
  crates::Board board(tiling, {side, side});
  for (const Point p : Area{{4, 4}, {side - 8, side - 8}}) {
    if (below(random, 10) == 0) board[p] = crates::kWall;
  }
  board[Point{0, 0}].piece = crates::Piece::Pusher;
  board[Point{2, 2}].piece = crates::Piece::Crate;
  board[Point{side - 6, side - 3}].ground = crates::Ground::Goal;
  return positionFrom(board);
}

void addPushes(const std::string& name, const crates::Position& position, Point from, Point to) {
  const crates::Delivery delivery{position.grid().cellAt(from), position.grid().cellAt(to)};
  benchmark::RegisterBenchmark(("Push/" + name + "/nudge").c_str(), [=](benchmark::State& state) {
    Budget unlimited;
    for ([[maybe_unused]] auto run : state)
      benchmark::DoNotOptimize(planPush(position, delivery, unlimited));
  })->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark(("Push/" + name + "/textbook").c_str(),
                               [=](benchmark::State& state) {
                                 for ([[maybe_unused]] auto run : state)
                                   benchmark::DoNotOptimize(textbookPushCost(position, delivery));
                               })
      ->Unit(benchmark::kMillisecond);
}

bool addAllPushes() {
  for (const Tiling tiling : kTilings)
    addPushes(std::string(nameOf(tiling)) + "50", pillaredRoom(tiling, 50), {2, 2}, {44, 47});
  if (!corpusFolder()) return false;
  for (const auto& row : readTable(inCorpus("one-crate/expected.tsv"))) {
    const auto game = loadCollection(inCorpus("one-crate/" + row[0] + ".xsb"))
                          .levels[0]
                          .setup->start(PlayMode::Forward);
    addPushes(row[0], crates::positionOf(*game), *parsePoint(row[1]), *parsePoint(row[2]));
  }
  return true;
}

const bool kHasCorpus = addAllPushes();

void pushOnPublishedBoards(benchmark::State& state) {
  state.SkipWithError("skipped: NUDGE_CORPUS is not set");
}
const auto* const kSkipNotice =
    kHasCorpus ? nullptr : benchmark::RegisterBenchmark("Push/published", pushOnPublishedBoards);

void lightUpTargets(benchmark::State& state) {
  const crates::Position position = pillaredRoom(Tiling::Square, static_cast<int>(state.range(0)));
  for ([[maybe_unused]] auto run : state)
    benchmark::DoNotOptimize(reachOf(position, position.level().crates()[0]));
  state.SetComplexityN(position.grid().size().area());
}
BENCHMARK(lightUpTargets)
    ->RangeMultiplier(2)
    ->Range(64, 512)
    ->Complexity()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nudge::test
