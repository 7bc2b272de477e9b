#include "ui/platform/desktop_scale.h"

#include <SDL.h>

#include <algorithm>
#include <memory>

#include "base/text.h"

namespace nudge::ui {
namespace {

// SDL has loaded Xlib already. Asking that copy spares the program a link to it, which would keep
// it from starting where there is none.
std::string xResource(const char* program, const char* name) {
  const std::unique_ptr<void, decltype(&SDL_UnloadObject)> xlib(SDL_LoadObject("libX11.so.6"),
                                                                SDL_UnloadObject);
  if (!xlib) return {};
  const auto connect =
      reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(xlib.get(), "XOpenDisplay"));
  const auto disconnect =
      reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib.get(), "XCloseDisplay"));
  const auto lookUp = reinterpret_cast<char* (*)(void*, const char*, const char*)>(
      SDL_LoadFunction(xlib.get(), "XGetDefault"));
  const std::unique_ptr<void, decltype(disconnect)> server(connect(nullptr), disconnect);
  const char* value = server ? lookUp(server.get(), program, name) : nullptr;
  return value != nullptr ? value : "";
}

}  // namespace

float desktopScale() {
  constexpr float kUsualDpi = 96;
  constexpr float kLargestScale = 4;
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
  const float dpi = parseNumber<float>(trim(xResource("Xft", "dpi"))).value_or(kUsualDpi);
  return dpi > kUsualDpi ? std::min(dpi / kUsualDpi, kLargestScale) : 1;
}

}  // namespace nudge::ui
