#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "grid/vec2.h"

union SDL_Event;

// Input as the rest of the window sees it: in pixels, and with each touch reported once.
namespace nudge::ui {

struct PointerEvent {
  enum class Kind : std::uint8_t { Down, Move, Up };
  enum class Device : std::uint8_t { Mouse, OtherButton, Finger };

  Kind kind = Kind::Move;
  Device device = Device::Mouse;
  Vec2 position;
  std::int64_t finger = 0;
  double time = 0;  // In seconds.
  bool shift = false;
  bool isRightButton = false;
  bool isSecondClick = false;  // Of a double click.

  bool isSamePointer(const PointerEvent& other) const {
    return device == other.device && finger == other.finger;
  }
};

struct WheelEvent {
  float notches = 0;
  bool ctrl = false;
};

// One of the two buttons on the side of a mouse.
struct SideButtonEvent {
  bool isForward = false;
};

struct KeyEvent {
  std::int32_t code = 0;  // An SDL_Keycode.
  bool ctrl = false;
  bool shift = false;
  bool isRepeat = false;  // The key is being held.

  // From SDL's name for the key, with any of "ctrl+" and "shift+" before it.
  static std::optional<KeyEvent> named(std::string_view name);
  // The key as named() reads it, and as a player does: "Ctrl+Z".
  std::string name() const;
  std::string caption() const;
  // Compares keys, whether or not they are being held.
  bool isSameKey(const KeyEvent& other) const {
    return code == other.code && ctrl == other.ctrl && shift == other.shift;
  }
};

// A press on a game controller, whose buttons have the names of an Xbox pad.
struct PadEvent {
  enum class Control : std::uint8_t {
    Move,  // The direction pad, or the left stick.
    Aim,   // The right stick.
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
  };

  Control control = Control::Move;
  Vec2 heading;  // For Move and Aim.
  bool isRepeat = false;
};

struct TextEvent {
  std::string text;
};

// Dropped text comes a line at a time, and is whole at the End.
struct DropEvent {
  enum class Kind : std::uint8_t { File, Line, End };

  Kind kind = Kind::File;
  std::string text;
};

// The pointer or the focus has gone elsewhere.
struct LeaveEvent {
  bool losesFocus = false;
};

using InputEvent = std::variant<PointerEvent, WheelEvent, SideButtonEvent, KeyEvent, PadEvent,
                                TextEvent, DropEvent, LeaveEvent>;

// `pixels` is the size of the drawing area, and `density` its pixels per window point.
std::optional<InputEvent> translate(const SDL_Event& event, double time, Vec2 pixels,
                                    float density);

}  // namespace nudge::ui
