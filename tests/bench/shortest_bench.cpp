#include <benchmark/benchmark.h>

#include <algorithm>
#include <unordered_set>

#include "bench/timing.h"
#include "crates/assist/move_task.h"
#include "files/collection_files.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

using crates::MoveTask;
using crates::Position;

// The pusher and up to four crates.
struct Pieces {
  Cell pusher;
  std::array<Cell, 4> crates{};  // In order, after as many of Cell::None as are to spare.

  std::uint64_t key() const {
    std::uint64_t key = indexOf(pusher);
    for (const Cell crate : crates) key = key << 12 | indexOf(crate);
    return key;
  }

  void move(Cell from, Cell to) {
    *std::ranges::find(crates, from) = to;
    std::ranges::sort(crates);
  }

  std::optional<Pieces> afterStep(Direction direction, const Position& walls) const {
    const auto hasCrate = [&](Cell cell) { return std::ranges::count(crates, cell) > 0; };
    Pieces next{walls.grid().next(pusher, direction), crates};
    if (walls.isWall(next.pusher)) return std::nullopt;
    if (!hasCrate(next.pusher)) return next;
    const Cell beyond = walls.grid().next(next.pusher, direction);
    if (walls.isWall(beyond) || hasCrate(beyond)) return std::nullopt;
    next.move(next.pusher, beyond);
    return next;
  }
};

// Breadth first over single steps, with no pruning at all.
std::size_t fewestMoves(const Position& position, const MoveTask& task) {
  const Grid& grid = position.grid();
  Pieces start{position.pusher()};
  for (const Cell crate : position.cratesInPlay()) start.move(Cell::None, crate);
  Pieces end = start;
  if (!task.crates.empty()) end.move(task.crates[0], task.targets[0]);
  std::unordered_set seen{start.key()};
  std::vector layer{start};
  for (std::size_t moves = 0; !layer.empty(); ++moves) {
    for (const Pieces& pieces : std::exchange(layer, {})) {
      if (pieces.crates == end.crates && (!task.crates.empty() || pieces.pusher == task.finish))
        return moves;
      for (const Direction direction : grid.directions()) {
        const std::optional<Pieces> next = pieces.afterStep(direction, position);
        if (next && seen.insert(next->key()).second) layer.push_back(*next);
      }
    }
  }
  return 0;
}

struct Clearing {
  Position position;
  MoveTask task;
  Answer plan;
  double milliseconds = 0;
};

// Up to three random requests that need other crates moved aside and back.
void addClearings(const Position& position, Random& random, std::vector<Clearing>& clearings) {
  const std::vector<Cell> crates = position.cratesInPlay();
  for (int tries = 0, found = 0; crates.size() <= 4 && tries < 100 && found < 3; ++tries) {
    const auto target = static_cast<Cell>(random() % position.grid().cellCount());
    const MoveTask task = tries % 8 == 0 ? MoveTask::walk(target)
                                         : MoveTask::push(crates[random() % crates.size()], target);
    const Stopwatch stopwatch;
    Budget unlimited;
    const Answer plan = planTask(position, task, {.others = OtherPieces::Return}, unlimited);
    const double taken = stopwatch.milliseconds();
    if (!plan.found() || plan.others != OtherPieces::Return) continue;
    clearings.push_back({position, task, plan, taken});
    ++found;
  }
}

// All are planned before any is checked, or the allocator would tidy up after the plain search in
// the planner's time.
void shortestPlans(benchmark::State& state, const char* file) {
  if (!corpusFolder()) return state.SkipWithError("skipped: NUDGE_CORPUS is not set");
  const Collection collection = loadCollection(*corpusFolder() / "classic" / file);
  Random random(14);
  std::vector<Clearing> clearings;
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels)
      addClearings(crates::positionOf(*level.setup->start(PlayMode::Forward)), random, clearings);
  }
  std::vector<double> times;
  for (const Clearing& clearing : clearings) {
    times.push_back(clearing.milliseconds);
    const std::size_t fewest = fewestMoves(clearing.position, clearing.task);
    state.counters["shortest"] += clearing.plan.moves.size() == fewest ? 1 : 0;
    state.counters["proved"] += clearing.plan.optimal ? 1 : 0;
  }
  state.counters["requests"] = static_cast<double>(clearings.size());
  reportTimes(state, times);
}
BENCHMARK_CAPTURE(shortestPlans, Microban, "Microban.txt")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(shortestPlans, Microban_II, "Microban_II.txt")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace nudge::test
