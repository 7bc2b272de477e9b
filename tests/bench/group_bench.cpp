#include <benchmark/benchmark.h>

#include <algorithm>

#include "bench/timing.h"
#include "crates/assist/move_task.h"
#include "crates/game/crate_game.h"
#include "files/collection_files.h"
#include "search/budget.h"
#include "support/places.h"

namespace nudge::test {
namespace {

using crates::Step;

struct GroupStretch {
  crates::MoveTask task;
  std::size_t length = 0;
};

// The longest run from the start of `moves` that touches at most this many crates.
GroupStretch firstStretch(const crates::Position& position, MoveSpan moves,
                          std::size_t mostCrates) {
  GroupStretch stretch;
  crates::MoveTask& task = stretch.task;
  Cell pusher = position.pusher();
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const crates::Effect effect = effectOf(position.grid(), pusher, Step(moves[index]));
    pusher = effect.pusherTo;
    if (effect.crateFrom == Cell::None) continue;
    if (std::ranges::count(task.targets, effect.crateFrom) == 0) {
      if (task.crates.size() == mostCrates) break;
      task.crates.push_back(task.targets.emplace_back(effect.crateFrom));
    }
    std::ranges::replace(task.targets, effect.crateFrom, effect.crateTo);
    stretch.length = index + 1;
  }
  return stretch;
}

struct Tally {
  std::vector<double> milliseconds;
  double found = 0;
  double keys = 0;
  double oneCrateTaps = 0;
  double groupTaps = 0;
  double plannedMoves = 0;
  double publishedMoves = 0;
};

// A plan takes a tap on each of its crates and one on each destination. A stretch that is not found
// is counted crate by crate.
void replayInGroups(Game& game, MoveSpan moves, std::size_t mostCrates, Tally& tally) {
  tally.keys += static_cast<double>(moves.size());
  tally.oneCrateTaps += 2.0 * static_cast<double>(game.notation().cutIntoPlans(moves).size());
  while (true) {
    const GroupStretch stretch = firstStretch(crates::positionOf(game), moves, mostCrates);
    if (stretch.length == 0) return;
    const MoveSpan published = moves.first(stretch.length);
    std::size_t plans = game.notation().cutIntoPlans(published).size();
    if (stretch.task.crates.size() > 1) {
      const Stopwatch stopwatch;
      Budget budget({.time = std::chrono::seconds(1)});
      const Answer answer = planTask(crates::positionOf(game), stretch.task, {}, budget);
      const double taken = stopwatch.milliseconds();
      tally.milliseconds.push_back(taken);
      if (answer.found() && taken <= 1000) {
        ++tally.found;
        plans = stretch.task.crates.size();
        tally.plannedMoves += static_cast<double>(answer.moves.size());
        tally.publishedMoves += static_cast<double>(published.size());
      }
    }
    tally.groupTaps += 2.0 * static_cast<double>(plans);
    game.applyAll(published);
    moves = moves.subspan(stretch.length);
  }
}

void moveGroups(benchmark::State& state) {
  if (!cavePackerFolder()) return state.SkipWithError("skipped: cavepacker-data is not installed");
  const Collection collection = loadCollection(cavePackerFolder()->string());
  Tally tally;
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      if (level.games.empty()) continue;
      const auto game = level.setup->start(PlayMode::Forward);
      const Moves moves = game->notation().read(level.games.front().moves).moves;
      replayInGroups(*game, moves, static_cast<std::size_t>(state.range(0)), tally);
    }
  }
  const std::vector<double>& times = tally.milliseconds;
  state.counters["stretches"] = static_cast<double>(times.size());
  state.counters["missed"] = static_cast<double>(times.size()) - tally.found;
  reportTimes(state, times);
  state.counters["keys"] = tally.keys;
  state.counters["one_crate_taps"] = tally.oneCrateTaps;
  state.counters["group_taps"] = tally.groupTaps;
  state.counters["length_ratio"] = tally.plannedMoves / tally.publishedMoves;
}
BENCHMARK(moveGroups)->ArgName("crates")->Arg(2)->Arg(3)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace nudge::test
