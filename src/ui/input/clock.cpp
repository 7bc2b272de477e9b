#include "ui/input/clock.h"

#include <SDL.h>

namespace nudge::ui {

double Clock::now() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double Clock::timeOf(const SDL_Event& event) const {
  return now() - (SDL_GetTicks() - event.common.timestamp) / 1000.0;
}

}  // namespace nudge::ui
