#include "ui/platform/desktop_scale.h"

#include <SDL_video.h>

#include <algorithm>
#include <memory>

#include "base/text.h"

#ifdef NUDGE_X11
#include <X11/Xlib.h>
#endif

namespace nudge::ui {

float desktopScale() {
#ifdef NUDGE_X11
  constexpr float kUsualDpi = 96;
  constexpr float kLargestScale = 4;
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
  const std::unique_ptr<::Display, decltype(&XCloseDisplay)> server(XOpenDisplay(nullptr),
                                                                    XCloseDisplay);
  const char* setting = server ? XGetDefault(server.get(), "Xft", "dpi") : nullptr;
  const float dpi = parseNumber<float>(trim(setting != nullptr ? setting : "")).value_or(kUsualDpi);
  if (dpi > kUsualDpi) return std::min(dpi / kUsualDpi, kLargestScale);
#endif
  return 1;
}

}  // namespace nudge::ui
