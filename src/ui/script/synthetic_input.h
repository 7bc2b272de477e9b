#pragma once

#include <string>

#include "ui/input/events.h"
#include "ui/platform/display.h"

namespace nudge::ui {

// Puts on SDL's queue the events that real devices would. Positions are in pixels.
class SyntheticInput {
 public:
  explicit SyntheticInput(const Display& display) : display_(display) {}

  // One of these fingers, the first, also moves the mouse, as SDL has it.
  enum class Finger : std::uint8_t { First, Second };

  void moveMouse(Vec2 to) const;
  void mouseButton(PointerEvent::Kind kind, Vec2 at) const;
  void rightClick(Vec2 at) const;
  void doubleClick(Vec2 at) const;
  void sideButton(SideButtonEvent which) const;
  static void holdShift(bool down);
  void finger(PointerEvent::Kind kind, Vec2 at, Finger which = Finger::First) const;
  static void wheel(float notches);
  static void key(const KeyEvent& key);
  static void text(const std::string& text);
  static void dropFile(const std::string& path);

 private:
  void mouse(PointerEvent::Kind kind, Vec2 at, std::uint32_t device, std::uint8_t button = 1,
             std::uint8_t clicks = 1) const;

  const Display& display_;
};

}  // namespace nudge::ui
