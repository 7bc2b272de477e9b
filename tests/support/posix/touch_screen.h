#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/vec2.h"
#include "support/places.h"
#include "support/process.h"

namespace nudge::test {

// An X server of its own, whose only input device is a touch screen. It runs on Xorg's dummy and
// inputtest drivers, and so needs no hardware. Places are in pixels of its 1280x720 screen.
class TouchScreen {
 public:
  struct Stroke {
    Vec2 from;
    Vec2 to;
  };

  // What keeps this system from having one, if anything does.
  static std::optional<std::string> whyUnavailable();

  // Throws if the server does not start.
  TouchScreen();
  ~TouchScreen();
  TouchScreen(const TouchScreen&) = delete;
  TouchScreen& operator=(const TouchScreen&) = delete;

  // The value for DISPLAY.
  const std::string& display() const { return display_; }

  void tap(Vec2 at) const;
  // A finger for each stroke, all at the same time.
  void drag(const std::vector<Stroke>& strokes) const;

 private:
  void connectToDriver();
  void exchange(const std::string& requests, std::size_t sizeOfAnswer) const;
  void play(const std::string& touches) const;

  ScratchFolder folder_;
  Process server_;
  int serverId_ = 0;
  int driver_ = -1;
  std::string display_;
};

}  // namespace nudge::test
