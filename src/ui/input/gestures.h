#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "ui/input/events.h"

namespace nudge::ui {

namespace gesture {

struct Tap {
  Vec2 at;
  bool shift = false;
  bool afterHold = false;  // For boards on which a Hold means nothing.
  bool erases = false;
};
// A long press, reported while it still lasts, or a click of another mouse button.
struct Hold {
  Vec2 at;
};
struct Hover {
  std::optional<Vec2> at;
};
struct Drag {
  enum class Phase : std::uint8_t { Begin, Move, End, Cancel };
  Phase phase;
  Vec2 start;
  Vec2 at;
  Vec2 step;                // Since the last event.
  bool deliberate = false;  // It began with Shift or with a Hold.
  bool erases = false;
  bool isByFinger = false;
};
// Moves the view and never a piece: a pinch, the wheel, or a drag with another mouse button.
struct Look {
  Vec2 about;
  Vec2 pan;
  float zoom = 1;
};

}  // namespace gesture

using Gesture =
    std::variant<gesture::Tap, gesture::Hold, gesture::Hover, gesture::Drag, gesture::Look>;

// Recognises gestures on a board. Nothing that moves a piece is reported before the pointer lifts,
// because until then it may turn out to be the first finger of a pinch.
class GestureRecogniser {
 public:
  // How far a pointer may drift and still tap.
  void setSlop(float mousePixels, float fingerPixels);
  // Makes the right button tap and drag as the left one does, but with gestures that erase.
  void eraseWithRightButton(bool erases) { rightButtonErases_ = erases; }

  std::vector<Gesture> feed(const PointerEvent& event);
  std::vector<Gesture> cancel();
  // When the present press will have become a Hold, which wait() then reports.
  std::optional<double> holdDue() const;
  std::vector<Gesture> wait(double time);

  // Whether a gesture is under way at this time, in seconds.
  bool active(double time) const;

 private:
  enum class Mode : std::uint8_t { Undecided, Held, Dragging, Looking };

  void press(const PointerEvent& event, std::vector<Gesture>& gestures);
  void move(PointerEvent& contact, const PointerEvent& event, std::vector<Gesture>& gestures);

  std::vector<PointerEvent> contacts_;  // The latest event of each pointer that is down.
  Mode mode_ = Mode::Undecided;
  Vec2 start_;
  double startTime_ = 0;
  bool deliberate_ = false;
  bool isOtherClick_ = false;  // Another mouse button is down, and has not strayed.
  bool rightButtonErases_ = false;
  bool erasing_ = false;
  float mouseSlop_ = 5;
  float fingerSlop_ = 14;
};

}  // namespace nudge::ui
