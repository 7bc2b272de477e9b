#include "ui/input/controllers.h"

#include <SDL.h>

#include <utility>

#include "base/changed.h"

namespace nudge::ui {
namespace {

using Control = PadEvent::Control;

constexpr double kSecondsToRepeat = 0.35;
constexpr double kSecondsBetweenRepeats = 0.11;
// A stick is let go nearer to the middle than it is pressed, or a tremor would press it again.
constexpr float kPressedTilt = 0.6F;
constexpr float kReleasedTilt = 0.35F;

constexpr auto kButtons = std::to_array<std::pair<SDL_GameControllerButton, PadEvent>>({
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {Control::Move, {-1, 0}}},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {Control::Move, {1, 0}}},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, {Control::Move, {0, -1}}},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {Control::Move, {0, 1}}},
    {SDL_CONTROLLER_BUTTON_A, {Control::A}},
    {SDL_CONTROLLER_BUTTON_B, {Control::B}},
    {SDL_CONTROLLER_BUTTON_X, {Control::X}},
    {SDL_CONTROLLER_BUTTON_Y, {Control::Y}},
    {SDL_CONTROLLER_BUTTON_BACK, {Control::Back}},
    {SDL_CONTROLLER_BUTTON_START, {Control::Start}},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {Control::LeftShoulder}},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {Control::RightShoulder}},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, {Control::LeftStick}},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, {Control::RightStick}},
});

// A control does not repeat if it means something else once pressed, as B lets go and then undoes.
bool repeats(Control control) {
  return control <= Control::Aim ||
         (control >= Control::LeftShoulder && control <= Control::RightTrigger);
}

}  // namespace

Controllers::Controllers() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::optional<PadEvent> Controllers::read(const SDL_Event& event, double time) {
  eventTime_ = time;
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      SDL_GameControllerOpen(event.cdevice.which);  // SDL keeps it until it is closed below.
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      if (lastUsed_ == event.cdevice.which) lastUsed_.reset();
      letGo();
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) letGo();
      break;
    case SDL_CONTROLLERAXISMOTION:
      return readAxis(event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      for (const auto& [button, press] : kButtons) {
        if (button == event.cbutton.button)
          return change(press, event.type == SDL_CONTROLLERBUTTONDOWN, event);
      }
      break;
    default:
      break;
  }
  return std::nullopt;
}

std::optional<PadEvent> Controllers::readAxis(const SDL_Event& event) {
  constexpr std::array kControls{Control::Move, Control::Move,        Control::Aim,
                                 Control::Aim,  Control::LeftTrigger, Control::RightTrigger};
  const std::size_t axis = event.caxis.axis;
  if (axis >= kControls.size()) return std::nullopt;
  const bool isTrigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
  Stick& stick = isTrigger ? triggers_[axis % 2] : sticks_[axis / 2];
  (axis % 2 == 0 ? stick.position.x : stick.position.y) =
      static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;

  const PadEvent press{kControls[axis], normalized(stick.position)};
  if (stick.isTilted && held_ && held_->control == press.control) held_->heading = press.heading;
  const bool isTilted = length(stick.position) > (stick.isTilted ? kReleasedTilt : kPressedTilt);
  return changed(stick.isTilted, isTilted) ? change(press, isTilted, event) : std::nullopt;
}

std::optional<PadEvent> Controllers::change(const PadEvent& press, bool isDown,
                                            const SDL_Event& event) {
  if (!isDown) {
    // A thumb that rolls over the pad lets go of one way only after it has pressed the next.
    if (held_ && held_->control == press.control && held_->heading == press.heading) held_.reset();
    return std::nullopt;
  }
  lastUsed_ = event.cdevice.which;
  held_ = repeats(press.control) ? std::optional(press) : std::nullopt;
  repeatDue_ = eventTime_ + kSecondsToRepeat;
  return press;
}

void Controllers::letGo() {
  held_.reset();
  sticks_ = triggers_ = {};
}

std::optional<PadEvent> Controllers::repeat(double time) {
  if (!held_ || time < repeatDue_) return std::nullopt;
  repeatDue_ = time + kSecondsBetweenRepeats;
  return PadEvent{held_->control, held_->heading, true};
}

std::string_view Controllers::nameOf(Control control) const {
  using Names = std::array<std::string_view, 14>;
  static constexpr Names kXbox{"D-pad", "Right stick", "A",  "B",  "X",  "Y",  "Back",
                               "Start", "LB",          "RB", "LT", "RT", "LS", "RS"};
  static constexpr Names kPlayStation{"D-pad",   "Right stick", "×",  "○",  "□",  "△",  "Share",
                                      "Options", "L1",          "R1", "L2", "R2", "L3", "R3"};
  static constexpr Names kSwitch{"D-pad", "Right stick", "A", "B",  "X",  "Y",  "−",
                                 "+",     "L",           "R", "ZL", "ZR", "LS", "RS"};
  const auto index = static_cast<std::size_t>(control);
  switch (SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(lastUsed_.value_or(-1)))) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
      return kPlayStation[index];
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
      return kSwitch[index];
    default:
      return kXbox[index];
  }
}

}  // namespace nudge::ui
