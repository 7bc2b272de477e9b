#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <numeric>

#include "base/text.h"
#include "bench/timing.h"
#include "crates/formats/board_writer.h"
#include "crates/formats/tiling_names.h"
#include "support/boards.h"
#include "support/open_window.h"
#include "support/pictures.h"
#include "ui/board/viewport.h"

namespace nudge::test {
namespace {

enum class Art : std::uint8_t { Own, Skin, HighContrast };

class FrameTimes {
 public:
  // Draws a frame, a sixtieth of a second after the last.
  void draw(OpenWindow& window) {
    ui::App& app = window.app();
    app.clock().idleUntil(app.clock().now() + 1.0 / 60);
    const Stopwatch watch;
    app.drawFrame();
    times_.push_back(watch.milliseconds());
  }

  void report(benchmark::State& state, const std::string& prefix = "") const {
    state.counters[prefix + "mean_ms"] =
        std::reduce(times_.begin(), times_.end()) / static_cast<double>(times_.size());
    state.counters[prefix + "worst_ms"] = std::ranges::max(times_);
  }

 private:
  std::vector<double> times_;
};

// The benchmark's argument is the height of the window.
void inThreeWindows(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(720)->Arg(1080)->Arg(1440)->Iterations(1)->Unit(benchmark::kMillisecond);
}

void setUp(OpenWindow& window, const benchmark::State& state, Art art) {
  if (art == Art::Skin)
    window.run("drop " + window.folder().write("skin.png", MadeUpSkin{64}.file()));
  if (art == Art::HighContrast)
    window.workspace().settings().set(&Settings::skin, "nudge:high-contrast");
  window.run(fmt::format("resize {}x{};wait", state.range(0) * 16 / 9, state.range(0)));
}

ui::Viewport& viewportOf(OpenWindow& window) { return *window.app().shell().screen()->viewport(); }

// Returns false once the cells are as large as they get.
bool zoomIn(OpenWindow& window, float factor) {
  ui::Viewport& viewport = viewportOf(window);
  const float unit = viewport.projection().unit();
  // Cells are whole pixels wide, so the smallest take several steps to grow.
  for (int step = 0; step < 10 && viewport.projection().unit() == unit; ++step)
    viewport.zoomAtCentre(factor);
  return viewport.projection().unit() != unit;
}

// Each size of cell needs all its pictures made anew.
void zoomInAndOut(OpenWindow& window, FrameTimes& times) {
  constexpr float kStep = 1.1F;
  while (zoomIn(window, kStep)) times.draw(window);
  window.app().gui().canvas().forgetPictures();
  while (!viewportOf(window).camera().fitted()) {
    viewportOf(window).zoomAtCentre(1 / kStep);
    times.draw(window);
  }
}

// 200x200 with about 11,000 crates, as the largest published level has.
std::string crowdedLevel(Tiling tiling) {
  Random random(1);
  crates::Board board(tiling, {200, 200});
  for (const Point p : Area{{1, 1}, {199, 199}}) {
    const int roll = below(random, 100);
    if (roll < 43)
      board[p] =
          roll < 15 ? crates::kWall : crates::Tile{crates::Ground::Goal, crates::Piece::Crate};
  }
  board[Point{0, 0}].piece = crates::Piece::Pusher;
  return fmt::format("{}\nGame: {}\n", join(writeRows(board, crates::RowStyle::Rectangle), "\n"),
                     crates::gameNameOf(tiling));
}

// Zooms from the whole board to the largest cells and out again, and then pans at every size.
void framesOfLargeLevel(benchmark::State& state, Tiling tiling, Art art) {
  constexpr int kFramesOfPan = 20;
  OpenWindow window(crowdedLevel(tiling));
  setUp(window, state, art);
  window.run("key 0;wait");
  FrameTimes zooming;
  FrameTimes panning;
  for ([[maybe_unused]] auto run : state) {
    zoomInAndOut(window, zooming);
    do {
      window.app().drawFrame();
      for (int frame = 0; frame < kFramesOfPan; ++frame) {
        viewportOf(window).camera().pan(Vec2{30, 20} * (frame < kFramesOfPan / 2 ? 1 : -1));
        panning.draw(window);
      }
    } while (zoomIn(window, 1.5F));
  }
  zooming.report(state, "zoom_");
  panning.report(state, "pan_");
}
BENCHMARK_CAPTURE(framesOfLargeLevel, squares, Tiling::Square, Art::Own)->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfLargeLevel, hexagons, Tiling::Hex, Art::Own)->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfLargeLevel, triangles, Tiling::Triangle, Art::Own)->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfLargeLevel, octagons, Tiling::Octagon, Art::Own)->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfLargeLevel, skin, Tiling::Square, Art::Skin)->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfLargeLevel, highContrast, Tiling::Square, Art::HighContrast)
    ->Apply(inThreeWindows);

struct TimesOfSmallLevels {
  FrameTimes first;
  FrameTimes idle;
  FrameTimes underDialog;
  FrameTimes zooming;
  FrameTimes moving;
};

void goThroughLevel(OpenWindow& window, std::size_t level, TimesOfSmallLevels& times) {
  constexpr int kStillFrames = 5;
  constexpr int kMovingFrames = 90;
  OpenCollection& current = window.workspace().current();
  current.goToLevel(level);
  window.app().gui().canvas().forgetPictures();
  times.first.draw(window);
  for (int frame = 0; frame < kStillFrames; ++frame) times.idle.draw(window);
  window.run("command settings");
  for (int frame = 0; frame < kStillFrames; ++frame) times.underDialog.draw(window);
  window.app().shell().closeSheet();
  zoomInAndOut(window, times.zooming);
  window.inPlay().edit([&](Timeline& timeline) {
    const std::string& solution = current.level().games.front().moves;
    timeline.play(timeline.game().notation().read(solution).moves, Assistance::None);
  });
  for (int frame = 0; frame < kMovingFrames; ++frame) times.moving.draw(window);
}

// The first chapter of a puzzle has the largest cells, and the last the most kinds of thing.
void framesOfSmallLevels(benchmark::State& state, const char* firstChapter, const char* lastChapter,
                         Art art) {
  OpenWindow window;
  setUp(window, state, art);
  OpenCollection& current = window.workspace().current();
  TimesOfSmallLevels times;
  for ([[maybe_unused]] auto run : state) {
    for (const char* chapter : {firstChapter, lastChapter}) {
      current.open({fmt::format("{}campaign/{}", kBuiltInPrefix, chapter)});
      for (std::size_t level = 0; level < current.collection()->levels.size(); ++level)
        goThroughLevel(window, level, times);
    }
  }
  times.first.report(state, "first_");
  times.idle.report(state, "idle_");
  times.underDialog.report(state, "dialog_");
  times.zooming.report(state, "zoom_");
  times.moving.report(state, "moving_");
}
BENCHMARK_CAPTURE(framesOfSmallLevels, crates, "orchard.sok", "summit.sok", Art::Own)
    ->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfSmallLevels, highContrast, "orchard.sok", "summit.sok", Art::HighContrast)
    ->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfSmallLevels, ice, "first-ice.txt", "aurora.txt", Art::Own)
    ->Apply(inThreeWindows);
BENCHMARK_CAPTURE(framesOfSmallLevels, rails, "meadow.json", "city.json", Art::Own)
    ->Apply(inThreeWindows);

}  // namespace
}  // namespace nudge::test
