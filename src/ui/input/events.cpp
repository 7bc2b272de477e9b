#include "ui/input/events.h"

#include <SDL.h>

#include "base/text.h"
#include "ui/gfx/sdl_handle.h"
#include "ui/input/own_events.h"

namespace nudge::ui {
namespace {

using Kind = PointerEvent::Kind;
using Device = PointerEvent::Device;

// SDL sends mouse events along with touches, and can send touches along with the mouse.
bool isEcho(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      return event.motion.which == SDL_TOUCH_MOUSEID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return event.button.which == SDL_TOUCH_MOUSEID;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      // A trackpad reports its fingers too, but they are not on the screen.
      return event.tfinger.touchId == SDL_MOUSE_TOUCHID ||
             SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT;
    default:
      return false;
  }
}

bool isSideButton(const SDL_MouseButtonEvent& event) {
  return event.button == SDL_BUTTON_X1 || event.button == SDL_BUTTON_X2;
}

std::string takeString(void* owned) { return SdlHandle<char>(static_cast<char*>(owned)).get(); }

bool isForeignCharacter(SDL_Keycode code) {
  constexpr SDL_Keycode kLastAscii = 0x7F;
  return code == SDLK_UNKNOWN || (code > kLastAscii && (code & SDLK_SCANCODE_MASK) == 0);
}

// Shortcuts have Latin letters, so a key that has none counts as the one in its place on an
// American keyboard. That includes the Greek layout's semicolon, which stands among the letters.
SDL_Keycode codeOf(const SDL_Keysym& key) {
  const bool isAmongLetters = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool goesByPlace =
      isForeignCharacter(key.sym) ||
      (isAmongLetters && isForeignCharacter(SDL_GetKeyFromScancode(SDL_SCANCODE_A)));
  return goesByPlace ? SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode)) : key.sym;
}

std::optional<InputEvent> translateWindowEvent(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_LEAVE) return LeaveEvent{};
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) return LeaveEvent{true};
  return std::nullopt;
}

}  // namespace

std::optional<KeyEvent> KeyEvent::named(std::string_view name) {
  KeyEvent key;
  const auto takes = [&name](std::string_view prefix) {
    const bool found = equalsIgnoringCase(name.substr(0, prefix.size()), prefix);
    if (found) name.remove_prefix(prefix.size());
    return found;
  };
  key.ctrl = takes("ctrl+");
  key.shift = takes("shift+");
  key.ctrl = key.ctrl || takes("ctrl+");
  key.code = SDL_GetKeyFromName(std::string(name).c_str());
  return key.code != SDLK_UNKNOWN ? std::optional(key) : std::nullopt;
}

std::string KeyEvent::name() const {
  return std::string(ctrl ? "Ctrl+" : "") + (shift ? "Shift+" : "") + SDL_GetKeyName(code);
}

// A comma and a full stop are too small to be seen on their own.
std::string KeyEvent::caption() const {
  const std::string text = name();
  return text == "," ? "Comma" : text == "." ? "Full stop" : text;
}

std::optional<InputEvent> translate(const SDL_Event& event, double time, Vec2 pixels,
                                    float density) {
  if (isEcho(event)) return std::nullopt;
  const auto pixelAt = [density](int x, int y) { return vec2(x + 0.5, y + 0.5) * density; };
  const auto finger = [&](Kind kind) {
    return PointerEvent{kind, Device::Finger, Vec2{event.tfinger.x, event.tfinger.y} * pixels,
                        event.tfinger.fingerId, time};
  };
  const auto button = [&](Kind kind) {
    return PointerEvent{
        kind,
        event.button.button == SDL_BUTTON_LEFT ? Device::Mouse : Device::OtherButton,
        pixelAt(event.button.x, event.button.y),
        0,
        time,
        (SDL_GetModState() & KMOD_SHIFT) != 0,
        event.button.button == SDL_BUTTON_RIGHT,
        event.button.clicks > 0 && event.button.clicks % 2 == 0};
  };

  switch (event.type) {
    case SDL_MOUSEMOTION:
      return PointerEvent{Kind::Move, Device::Mouse, pixelAt(event.motion.x, event.motion.y), 0,
                          time};
    case SDL_MOUSEBUTTONDOWN:
      if (isSideButton(event.button)) return SideButtonEvent{event.button.button == SDL_BUTTON_X2};
      return button(Kind::Down);
    case SDL_MOUSEBUTTONUP:
      if (isSideButton(event.button)) return std::nullopt;
      return button(Kind::Up);
    case SDL_MOUSEWHEEL:
      return WheelEvent{event.wheel.preciseY, (SDL_GetModState() & KMOD_CTRL) != 0};
    case SDL_FINGERDOWN:
      return finger(Kind::Down);
    case SDL_FINGERMOTION:
      return finger(Kind::Move);
    case SDL_FINGERUP:
      return finger(Kind::Up);
    case SDL_KEYDOWN: {
      const SDL_Keysym key = event.key.keysym;
      const bool isModifier = key.sym >= SDLK_LCTRL && key.sym <= SDLK_RGUI;
      if (isModifier || (key.mod & KMOD_ALT) != 0) return std::nullopt;
      return KeyEvent{codeOf(key), (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                      (key.mod & KMOD_SHIFT) != 0, event.key.repeat != 0};
    }
    case SDL_TEXTINPUT:
      return TextEvent{event.text.text};
    case kScriptedText:
      return TextEvent{takeString(event.user.data1)};
    case kScriptedDrop:
      return DropEvent{DropEvent::Kind::File, takeString(event.user.data1)};
    case SDL_DROPFILE:
      return DropEvent{DropEvent::Kind::File, takeString(event.drop.file)};
    case SDL_DROPTEXT:
      return DropEvent{DropEvent::Kind::Line, takeString(event.drop.file)};
    case SDL_DROPCOMPLETE:
      return DropEvent{DropEvent::Kind::End};
    case SDL_WINDOWEVENT:
      return translateWindowEvent(event.window);
    default:
      return std::nullopt;
  }
}

}  // namespace nudge::ui
