#include "ui/platform/desktop_scale.h"

#include <SDL_syswm.h>

#include <algorithm>

#include "base/text.h"

namespace nudge::ui {

float desktopScale([[maybe_unused]] SDL_Window* window) {
#if defined(NUDGE_X11) && defined(SDL_VIDEO_DRIVER_X11)
  constexpr float kUsualDpi = 96;
  constexpr float kLargestScale = 4;
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11)
    return 1;
  const char* setting = XGetDefault(system.info.x11.display, "Xft", "dpi");
  const float dpi = parseNumber<float>(trim(setting != nullptr ? setting : "")).value_or(kUsualDpi);
  if (dpi > kUsualDpi) return std::min(dpi / kUsualDpi, kLargestScale);
#endif
  return 1;
}

}  // namespace nudge::ui
