#pragma once

#include <atomic>

#include "ui/app/puzzle_uis.h"
#include "ui/app/quitting.h"
#include "ui/browser/level_browser.h"
#include "ui/input/controllers.h"
#include "ui/shell/input_router.h"
#include "workspace/workspace.h"

namespace nudge::ui {

// The window: takes SDL's events and draws frames, but only while something changes.
class App {
 public:
  App(Workspace& workspace, Clock& clock, Display::Pacing pacing);
  ~App();

  Shell& shell() { return shell_; }
  Clock& clock() const { return clock_; }
  const Gui& gui() const { return gui_; }

  // Waits at most `longestWait` seconds for a reason to draw, and draws if there is one. Returns
  // false once the window is closed.
  bool runOnce(float longestWait);
  void handle(const SDL_Event& event);
  // `screenshot` gets a copy, as a PNG.
  void drawFrame(const std::filesystem::path& screenshot = {});

  std::uint64_t framesDrawn() const { return canvas_.frameNumber(); }
  bool inputHandled() const { return router_.idle(); }
  // Whether the last frame may not show all that has happened.
  bool owesFrame() const { return framesOwed_ > 0; }
  // Whether searches, animation and saving are all done.
  bool atRest() const;

 private:
  float uiScale() const;
  Palette presentPalette() const;
  void advance(float seconds);
  void drawLayers();
  void scheduleNextFrame();

  Workspace& workspace_;
  Clock& clock_;
  Display display_;
  Canvas canvas_{display_.renderer()};
  ImGuiBackend imgui_{display_.renderer()};
  Gui gui_{canvas_, imgui_, clock_};
  Shell shell_{workspace_, clock_, display_, puzzleUis(), showOpenFolder};
  Quitting quitting_{shell_};
  Controllers controllers_;
  InputRouter router_{shell_, gui_, imgui_};

  std::atomic<bool> isWoken_ = false;  // By another thread, since the last frame began.
  double lastFrame_ = clock_.now();
  std::optional<double> nextFrame_ = lastFrame_;
  int framesOwed_ = 1;
  bool animating_ = false;
};

}  // namespace nudge::ui
