#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "ui/input/events.h"

namespace nudge::ui {

namespace gesture {

struct Tap {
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
  Vec2 step;  // Since the last event.
};
// Moves the view and never a piece: a pinch, the wheel, or a drag with another mouse button.
struct Look {
  Vec2 about;
  Vec2 pan;
  float zoom = 1;
};

}  // namespace gesture

using Gesture = std::variant<gesture::Tap, gesture::Hover, gesture::Drag, gesture::Look>;

// Recognises gestures on a board. Nothing that moves a piece is reported before the pointer lifts,
// because until then it may turn out to be the first finger of a pinch.
class GestureRecogniser {
 public:
  // How far a pointer may drift and still tap.
  void setSlop(float mousePixels, float fingerPixels);

  std::vector<Gesture> feed(const PointerEvent& event);
  std::vector<Gesture> cancel();

  // Whether a gesture is under way at this time, in seconds.
  bool active(double time) const;

 private:
  enum class Mode : std::uint8_t { Undecided, Dragging, Looking };

  void press(const PointerEvent& event, std::vector<Gesture>& gestures);
  void move(PointerEvent& contact, const PointerEvent& event, std::vector<Gesture>& gestures);

  std::vector<PointerEvent> contacts_;  // The latest event of each pointer that is down.
  Mode mode_ = Mode::Undecided;
  Vec2 start_;
  float mouseSlop_ = 5;
  float fingerSlop_ = 14;
};

}  // namespace nudge::ui
