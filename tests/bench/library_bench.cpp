#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "bench/timing.h"
#include "files/collection_writing.h"
#include "support/boards.h"
#include "support/open_window.h"
#include "support/program.h"
#include "ui/script/synthetic_input.h"

namespace nudge::test {
namespace {

constexpr int kCollections = 500;
constexpr int kLevelsInEach = 100;

// A data folder with 50,000 random levels in its library, and a solution imported for each.
const std::filesystem::path& fullDataFolder() {
  static const ScratchFolder folder;
  static const std::filesystem::path data = [] {
    Random random(1);
    for (int number = 0; number < kCollections; ++number) {
      Collection collection{fmt::format("Collection {}", number),
                            fmt::format("Author {}", number % 50)};
      for (int index = 0; index < kLevelsInEach; ++index) {
        const SolvedBoard level = randomSolvedBoard(random, {Tiling::Square, 16, 12});
        collection.levels.push_back({.title = fmt::format("Warehouse {}", random() % 100'000),
                                     .games = {{"Solution", level.solution}},
                                     .setup = std::make_shared<crates::CrateSetup>(level.board)});
      }
      folder.write(fmt::format("levels/{}.sok", number),
                   writeCollection(collection, "levels.sok").text);
    }
    runNudge({"library", "add", folder / "levels", "--data-dir", folder / "data"});
    runNudge({"import", folder / "levels", "--data-dir", folder / "data"});
    return folder.path() / "data";
  }();
  return data;
}

// From opening the data folder to the end of the first frame.
void launchWithLibrary(benchmark::State& state) {
  const ScratchFolder empty;
  const std::filesystem::path data = state.range(0) == 0 ? empty.path() : fullDataFolder();
  useNoDisplay();
  for ([[maybe_unused]] auto run : state) {
    const Stopwatch launch;
    Background threads;
    ui::Clock clock;
    Workspace workspace(data, threads);
    workspace.current().resume();
    ui::App app(workspace, clock, ui::Display::Pacing::Unpaced);
    app.drawFrame();
    state.SetIterationTime(launch.milliseconds() / 1000);
  }
}
BENCHMARK(launchWithLibrary)
    ->Arg(0)
    ->Arg(kCollections* kLevelsInEach)
    ->Iterations(10)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// While another program holds the lock for writing.
void nextLevelUnderLock(benchmark::State& state) {
  Background threads;
  Workspace workspace(fullDataFolder(), threads);
  workspace.current().open({workspace.collections().added().entries().front().address});
  Sqlite other(fullDataFolder() / "progress.db");
  other.run("BEGIN EXCLUSIVE");
  std::size_t level = 0;
  for ([[maybe_unused]] auto run : state) workspace.current().goToLevel(++level % kLevelsInEach);
}
BENCHMARK(nextLevelUnderLock)->Iterations(200)->UseRealTime()->Unit(benchmark::kMillisecond);

// From opening a record with a page of zeros in its middle, until it is checked and repaired.
void repairOfRecord(benchmark::State& state) {
  constexpr std::size_t kPage = 4096;
  std::string damaged = bytesOf(fullDataFolder() / "progress.db");
  damaged.replace(damaged.size() / kPage / 2 * kPage, kPage, kPage, '\0');
  for ([[maybe_unused]] auto run : state) {
    const ScratchFolder folder;
    folder.write("progress.db", damaged);
    const Stopwatch repair;
    Store store(folder.path());
    state.SetIterationTime(repair.milliseconds() / 1000);
    if (!store.takeNews()) state.SkipWithError("nothing was repaired");
  }
}
BENCHMARK(repairOfRecord)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

void importOfOneLevel(benchmark::State& state) {
  const ScratchFolder folder;
  std::string text = "#######\n#@ $ .#\n#     #\n#######\n";
  for (std::int64_t number = 0; number < state.range(0); ++number) {
    text += "\nSolution\n";
    for (int bit = 0; bit < 16; ++bit) text += (number >> bit & 1) != 0 ? "rl" : "du";
    text += "rRR\n";
  }
  const std::string file = folder.write("many.sok", text);
  for ([[maybe_unused]] auto run : state) {
    const ScratchFolder data;
    runNudge({"import", file, "--data-dir", data / "data"});
  }
}
BENCHMARK(importOfOneLevel)->Arg(5000)->Arg(50'000)->UseRealTime()->Unit(benchmark::kMillisecond);

// An input can take several frames, and the slowest of them counts. After a key, one of them
// includes a search of everything.
void frameOfLibrary(benchmark::State& state, const char* setUp, std::vector<std::string> inputs) {
  ui::Clock clock;
  OpenWindow window({}, fullDataFolder(), {.clock = &clock});
  const Stopwatch indexing;
  window.run("key l;wait");
  state.counters["indexing_ms"] = indexing.milliseconds();
  window.run(setUp);
  std::size_t turn = 0;
  double slowest = 0;
  for ([[maybe_unused]] auto run : state) {
    const std::string& input = inputs[turn++ % inputs.size()];
    if (input == "Backspace") ui::SyntheticInput::key(ui::KeyEvent::named(input).value());
    if (input == "wheel") ui::SyntheticInput::wheel(-1);
    if (input.size() == 1) ui::SyntheticInput::text(input);
    double milliseconds = 0;
    do {
      const Stopwatch frame;
      window.app().runOnce(0);
      milliseconds = std::max(milliseconds, frame.milliseconds());
    } while (!window.app().inputHandled());
    state.SetIterationTime(milliseconds / 1000);
    slowest = std::max(slowest, milliseconds);
  }
  state.counters["slowest_frame_ms"] = slowest;
}
BENCHMARK_CAPTURE(frameOfLibrary, typing, "press Search;wait",
                  {"w", "a", " ", "7", "Backspace", "Backspace", "Backspace", "Backspace"})
    ->Iterations(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frameOfLibrary, scrolling, "press Search;type 77;wait;swipe Search 300",
                  {"wheel"})
    ->Iterations(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

void searchOfLibrary(benchmark::State& state, const char* query) {
  ui::Clock clock;
  OpenWindow window({}, fullDataFolder(), {.clock = &clock});
  window.run("key l;wait");
  const std::shared_ptr<const LevelIndex> index = window.workspace().collections().index();
  for ([[maybe_unused]] auto run : state)
    state.counters["hits"] = static_cast<double>(index->searchAll({query}).size());
}
BENCHMARK_CAPTURE(searchOfLibrary, all, "ware")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(searchOfLibrary, few, "warehouse author 777")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nudge::test
