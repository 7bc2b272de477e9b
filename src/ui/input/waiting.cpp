#include "ui/input/waiting.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace nudge::ui {
namespace {

// In milliseconds. Some systems only tell which buttons are down, so this is less than any press.
constexpr int kBetweenPolls = 20;
// SDL drops all presses then, and only has to notice what is plugged in or out.
constexpr int kBetweenPollsWithoutFocus = 200;

bool heedsControllers() {
  return SDL_GetKeyboardFocus() != nullptr ||
         SDL_GetHintBoolean(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, SDL_FALSE) == SDL_TRUE;
}

}  // namespace

// A controller cannot wake SDL, which therefore polls every millisecond while one is plugged in.
// Relieved of that, it sleeps until the desktop has an event, and the polls here are far fewer.
bool waitForEvent(SDL_Event& event, float seconds) {
  int left = static_cast<int>(std::ceil(seconds * 1000));
  if (SDL_NumJoysticks() <= 0) return SDL_WaitEventTimeout(&event, left) != 0;

  SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
  bool hasEvent = false;
  do {
    const int nap = std::min(left, heedsControllers() ? kBetweenPolls : kBetweenPollsWithoutFocus);
    SDL_JoystickUpdate();
    hasEvent = SDL_WaitEventTimeout(&event, nap) != 0;
    left -= nap;
  } while (!hasEvent && left > 0);
  SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "1");
  return hasEvent;
}

}  // namespace nudge::ui
