#pragma once

#include <string>

#include "base/dice.h"
#include "base/fingerprint.h"
#include "support/open_window.h"
#include "ui/script/synthetic_input.h"
#include "ui/script/virtual_controller.h"

namespace nudge::test {

// Sends a window seeded random input. It throws std::logic_error if the history ever fails to
// replay to the position shown, and ends the process if a frame hangs. It only lets the window
// write to its own scratch folder, which it makes the home folder.
class Monkey {
 public:
  // Without threads, jobs run between frames when the dice say so, and a seed settles everything.
  enum class Threads : bool { None, Real };

  explicit Monkey(std::uint64_t seed, Threads threads = Threads::None);

  // Wherever it has got to, opens a built-in pack and strikes these keys.
  void goTo(std::string_view pack, std::string_view keys);
  void sendEvents(std::size_t count);
  // The puzzle, and the type of the sheet or else the screen.
  std::string whereabouts();
  const std::string& lastMessage() { return window_.app().shell().lastMessage(); }
  // Of every position, sheet and set of controls that it has seen.
  Fingerprint trail() const { return trail_; }

 private:
  using Kind = ui::PointerEvent::Kind;

  void act();
  bool isInFileSheet() { return window_.app().gui().findControl("Parent folder").has_value(); }
  void actInFileSheet();
  void send(bool byFinger, Kind kind, Vec2 at);
  void tap(Vec2 at);
  void drag(Vec2 from);
  void pinch();
  void strike(std::string_view names);
  void pressPad();
  void changeASetting();
  void upset();
  void settle();
  void drawFrame();
  void check();
  Vec2 anywhere();
  Vec2 onBoard();

  Dice dice_;
  InlineBackground jobs_{InlineBackground::Jobs::Held, 500'000};
  OpenWindow window_;
  ui::SyntheticInput input_{window_.app().shell().display()};
  std::optional<ui::VirtualController> controller_;
  std::vector<std::string> files_;
  std::size_t sent_ = 0;
  std::size_t settlings_ = 0;
  Fingerprint trail_{};
};

}  // namespace nudge::test
