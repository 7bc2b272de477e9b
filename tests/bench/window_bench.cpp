#include <benchmark/benchmark.h>

#include "bench/timing.h"
#include "support/open_window.h"
#include "ui/board/viewport.h"
#include "ui/script/synthetic_input.h"

namespace nudge::test {
namespace {

void frameOfBrowser(benchmark::State& state) {
  std::string levels;
  for (int i = 0; i < 2000; ++i) levels += "########\n#  .#  #\n# $$ @ #\n#  .   #\n########\n\n";
  ui::Clock clock;
  OpenWindow window(levels, {}, {.clock = &clock});
  window.run("key l;sleep 0.2");
  for ([[maybe_unused]] auto run : state) window.app().drawFrame();
}
BENCHMARK(frameOfBrowser)->Unit(benchmark::kMillisecond);

// The search fails only after trying the whole room, which makes over 100,000 nodes.
void frameOfDebugger(benchmark::State& state) {
  ui::Clock clock;
  OpenWindow window("#@97-#|#-$96-#|97(#98-#|)100#|#.#", {}, {.clock = &clock});
  window.run("key F3;drag 2,1 1,100;wait;key /");
  for ([[maybe_unused]] auto run : state) window.app().drawFrame();
}
BENCHMARK(frameOfDebugger)->Unit(benchmark::kMillisecond);

// From lifting the finger to the end of the first frame that shows the pusher on its way.
void tapToFirstMovement(benchmark::State& state) {
  ui::Clock clock;
  OpenWindow window("50#|#@47-#|47(#48-#|)#$.46-#|50#", {}, {.clock = &clock});
  ui::App& app = window.app();
  const ui::SyntheticInput input(app.shell().display());
  const Playback& playback = window.inPlay().timeline().playback();
  double frames = 0;
  for ([[maybe_unused]] auto run : state) {
    window.run("key r;wait;sleep 0.05");
    const Vec2 at = app.shell().screen()->viewport()->reveal(std::vector<Point>{{12, 9}}).front();
    input.finger(ui::PointerEvent::Kind::Down, at);
    window.run("sleep 0.06");
    const auto lifted = std::chrono::steady_clock::now();
    input.finger(ui::PointerEvent::Kind::Up, at);
    const std::uint64_t before = app.framesDrawn();
    while (playback.frame().progress == 0) app.runOnce(1);
    state.SetIterationTime(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - lifted).count());
    frames += static_cast<double>(app.framesDrawn() - before);
  }
  state.counters["frames"] = {frames, benchmark::Counter::kAvgIterations};
}
BENCHMARK(tapToFirstMovement)->UseManualTime()->Iterations(20)->Unit(benchmark::kMillisecond);

// Each frame jumps by `distance` moves, in a history of a million.
void scrubHistory(benchmark::State& state) {
  constexpr std::size_t kMoves = 1'000'000;
  ui::Clock clock;
  OpenWindow window("7#|#@-$-.#|7#", {}, {.clock = &clock});
  window.workspace().current().loadMoves("500000(rl)", LevelInPlay::Credit::Player);
  window.run("key End;wait");
  const auto distance = static_cast<std::size_t>(state.range(0));
  std::size_t cursor = 0;
  double slowest = 0;
  for ([[maybe_unused]] auto run : state) {
    const Stopwatch stopwatch;
    window.inPlay().submit(intent::Seek{cursor = (cursor + distance) % (kMoves + distance)});
    window.app().drawFrame();
    slowest = std::max(slowest, stopwatch.milliseconds());
  }
  state.counters["slowest_ms"] = slowest;
}
BENCHMARK(scrubHistory)
    ->Arg(10'000)
    ->Arg(1'000'000)
    ->MinTime(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nudge::test
