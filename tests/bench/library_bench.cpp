#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "bench/timing.h"
#include "library/files/collection_writing.h"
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
    Workspace workspace(data);
    workspace.resume();
    ui::App(workspace, ui::Display::Pacing::Unpaced).drawFrame();
  }
}
BENCHMARK(launchWithLibrary)
    ->Arg(0)
    ->Arg(kCollections* kLevelsInEach)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// An input can take several frames, and the slowest of them counts. After a key, one of them
// includes a search of everything.
void frameOfLibrary(benchmark::State& state, const char* setUp, std::vector<std::string> inputs) {
  OpenWindow window({}, fullDataFolder());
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
  OpenWindow window({}, fullDataFolder());
  window.run("key l;wait");
  const std::shared_ptr<const LevelIndex> index = window.workspace().indexer().index();
  for ([[maybe_unused]] auto run : state)
    state.counters["hits"] = static_cast<double>(index->searchAll({query}).size());
}
BENCHMARK_CAPTURE(searchOfLibrary, all, "ware")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(searchOfLibrary, few, "warehouse author 777")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nudge::test
