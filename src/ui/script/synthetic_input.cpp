#include "ui/script/synthetic_input.h"

#include <SDL.h>

#include "ui/input/own_events.h"

namespace nudge::ui {
namespace {

using Kind = PointerEvent::Kind;

constexpr SDL_TouchID kScriptedTouchDevice = 0x5C21;

void pushString(Uint32 type, const std::string& text) {
  SDL_Event event{};
  event.user = {.type = type, .data1 = SDL_strdup(text.c_str())};
  SDL_PushEvent(&event);
}

}  // namespace

void SyntheticInput::mouse(Kind kind, Vec2 at, std::uint32_t device, std::uint8_t button,
                           std::uint8_t clicks) const {
  const auto x = static_cast<int>(std::floor(at.x / display_.density()));
  const auto y = static_cast<int>(std::floor(at.y / display_.density()));
  const Uint32 window = SDL_GetWindowID(display_.window());
  SDL_Event event{};
  if (kind == Kind::Move) {
    event.motion = {.type = SDL_MOUSEMOTION, .windowID = window, .which = device, .x = x, .y = y};
  } else {
    const bool down = kind == Kind::Down;
    event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    .windowID = window,
                    .which = device,
                    .button = button,
                    .state = static_cast<Uint8>(down),
                    .clicks = clicks,
                    .x = x,
                    .y = y};
  }
  SDL_PushEvent(&event);
}

void SyntheticInput::moveMouse(Vec2 to) const { mouse(Kind::Move, to, 0); }

void SyntheticInput::mouseButton(Kind kind, Vec2 at) const { mouse(kind, at, 0); }

void SyntheticInput::rightClick(Vec2 at) const {
  moveMouse(at);
  for (const Kind kind : {Kind::Down, Kind::Up}) mouse(kind, at, 0, SDL_BUTTON_RIGHT);
}

void SyntheticInput::doubleClick(Vec2 at) const {
  moveMouse(at);
  for (const std::uint8_t clicks : {1, 2}) {
    for (const Kind kind : {Kind::Down, Kind::Up}) mouse(kind, at, 0, SDL_BUTTON_LEFT, clicks);
  }
}

void SyntheticInput::sideButton(SideButtonEvent which) const {
  for (const Kind kind : {Kind::Down, Kind::Up})
    mouse(kind, {}, 0, which.isForward ? SDL_BUTTON_X2 : SDL_BUTTON_X1);
}

void SyntheticInput::holdShift(bool down) { SDL_SetModState(down ? KMOD_LSHIFT : KMOD_NONE); }

void SyntheticInput::finger(Kind kind, Vec2 at, Finger which) const {
  if (which == Finger::First && kind == Kind::Down) mouse(Kind::Move, at, SDL_TOUCH_MOUSEID);
  if (which == Finger::First) mouse(kind, at, SDL_TOUCH_MOUSEID);
  const Vec2 share = at / vec2(display_.pixels().width, display_.pixels().height);
  SDL_Event event{};
  event.tfinger = {.type = kind == Kind::Down ? SDL_FINGERDOWN
                           : kind == Kind::Up ? SDL_FINGERUP
                                              : SDL_FINGERMOTION,
                   .touchId = kScriptedTouchDevice,
                   .fingerId = static_cast<SDL_FingerID>(which),
                   .x = share.x,
                   .y = share.y,
                   .pressure = 1,
                   .windowID = SDL_GetWindowID(display_.window())};
  SDL_PushEvent(&event);
}

void SyntheticInput::wheel(float notches) {
  SDL_Event event{};
  event.wheel = {.type = SDL_MOUSEWHEEL, .y = static_cast<int>(notches), .preciseY = notches};
  SDL_PushEvent(&event);
}

void SyntheticInput::key(const KeyEvent& key) {
  const auto modifiers =
      static_cast<Uint16>((key.ctrl ? KMOD_LCTRL : 0) | (key.shift ? KMOD_LSHIFT : 0));
  for (const bool down : {true, false}) {
    SDL_Event event{};
    event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                 .state = static_cast<Uint8>(down),
                 .keysym = {SDL_GetScancodeFromKey(key.code), key.code, modifiers}};
    SDL_PushEvent(&event);
  }
}

void SyntheticInput::text(const std::string& text) { pushString(kScriptedText, text); }

void SyntheticInput::dropFile(const std::string& path) { pushString(kScriptedDrop, path); }

}  // namespace nudge::ui
