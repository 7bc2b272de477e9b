#include "ui/script/virtual_controller.h"

#include <SDL.h>

#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {
namespace {

void unplug(SDL_Joystick* joystick) {
  const SDL_JoystickID own = SDL_JoystickInstanceID(joystick);
  SDL_JoystickClose(joystick);
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_JoystickGetDeviceInstanceID(index) == own) SDL_JoystickDetachVirtual(index);
  }
}

}  // namespace

VirtualController::VirtualController()
    : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                           SDL_CONTROLLER_AXIS_MAX,
                                                           SDL_CONTROLLER_BUTTON_MAX, 0)),
                unplug) {
  if (!joystick_) throwSdlError("make a virtual game controller");
}

bool VirtualController::press(const std::string& name) const {
  const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name.c_str());
  const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name.c_str());
  if (button == SDL_CONTROLLER_BUTTON_INVALID && axis == SDL_CONTROLLER_AXIS_INVALID) return false;
  const Sint16 pressed = name.starts_with('-') ? SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX;
  const Sint16 atRest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN : 0;
  for (const bool isDown : {true, false}) {
    axis != SDL_CONTROLLER_AXIS_INVALID
        ? SDL_JoystickSetVirtualAxis(joystick_.get(), axis, isDown ? pressed : atRest)
        : SDL_JoystickSetVirtualButton(joystick_.get(), button,
                                       isDown ? SDL_PRESSED : SDL_RELEASED);
    SDL_JoystickUpdate();
  }
  return true;
}

}  // namespace nudge::ui
