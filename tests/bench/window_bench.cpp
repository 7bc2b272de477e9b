#include <SDL.h>
#include <benchmark/benchmark.h>

#include <sstream>

#include "base/text.h"
#include "support/boards.h"
#include "support/places.h"
#include "ui/app.h"
#include "ui/board/viewport.h"
#include "ui/script/script_runner.h"
#include "ui/script/synthetic_input.h"

namespace nudge::test {
namespace {

// The window at 1280x720 on SDL's software renderer.
class BenchWindow {
 public:
  BenchWindow(const std::string& levels, std::string_view script) : workspace_(folder_.path()) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    workspace_.open({folder_.write("levels.sok", levels)});
    app_.emplace(workspace_, ui::Display::Pacing::Unpaced);
    drawFrame();
    ui::ScriptSource source(folder_.write("script", replaceAll(script, ";", "\n")));
    std::ostringstream unused;
    runScript(*app_, source, unused);
  }

  ui::Camera& camera() { return app_->shell().screen()->viewport()->camera(); }
  void drawFrame() { app_->drawFrame(); }

 private:
  ScratchFolder folder_;
  Workspace workspace_;
  std::optional<ui::App> app_;
};

// 200x200 with about 11,000 crates, as the largest published level has.
std::string crowdedLevel() {
  Random random(1);
  crates::Board board(Tiling::Square, {200, 200});
  for (const Point p : Area{{1, 1}, {199, 199}}) {
    const int roll = below(random, 100);
    if (roll < 43)
      board[p] =
          roll < 15 ? crates::kWall : crates::Tile{crates::Ground::Goal, crates::Piece::Crate};
  }
  board[Point{0, 0}].piece = crates::Piece::Pusher;
  return replaceAll(join(board.rows(), "\n"), " ", "-");
}

void frameOfLargeLevel(benchmark::State& state, const char* script) {
  BenchWindow window(crowdedLevel(), script);
  int frame = 0;
  for ([[maybe_unused]] auto run : state) {
    window.camera().pan({++frame % 1000 < 500 ? -8.0F : 8.0F, 0});
    window.drawFrame();
  }
}
BENCHMARK_CAPTURE(frameOfLargeLevel, panning, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frameOfLargeLevel, whole, "key 0")->Unit(benchmark::kMillisecond);

void frameOfBrowser(benchmark::State& state) {
  std::string levels;
  for (int i = 0; i < 2000; ++i) levels += "########\n#  .#  #\n# $$ @ #\n#  .   #\n########\n\n";
  BenchWindow window(levels, "key l;sleep 0.2");
  for ([[maybe_unused]] auto run : state) window.drawFrame();
}
BENCHMARK(frameOfBrowser)->Unit(benchmark::kMillisecond);

// The search fails only after trying the whole room, which makes over 100,000 nodes.
void frameOfDebugger(benchmark::State& state) {
  BenchWindow window("#@97-#|#-$96-#|97(#98-#|)100#|#.#", "key F3;drag 2,1 1,100;wait;key /");
  for ([[maybe_unused]] auto run : state) window.drawFrame();
}
BENCHMARK(frameOfDebugger)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nudge::test
