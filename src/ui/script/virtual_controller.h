#pragma once

#include <SDL_joystick.h>

#include <memory>
#include <string>

namespace nudge::ui {

// A game controller that SDL makes up and treats as a real one. It is plugged in while it lasts.
class VirtualController {
 public:
  // Throws std::runtime_error.
  VirtualController();

  // Presses and lets go of a button or an axis by SDL's name: "a", "lefttrigger", and for a stick
  // "-leftx" or "+righty". Returns false if there is no such thing.
  bool press(const std::string& name) const;

 private:
  std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> joystick_;
};

}  // namespace nudge::ui
