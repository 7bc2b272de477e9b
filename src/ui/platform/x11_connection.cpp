#include "ui/platform/x11_connection.h"

#include <SDL.h>

#include <string_view>

namespace nudge::ui {

bool isOnX11() { return std::string_view(SDL_GetCurrentVideoDriver()) == "x11"; }

X11Connection::X11Connection() : xlib_(SDL_LoadObject("libX11.so.6"), SDL_UnloadObject) {
  if (xlib_) server_ = function<void*(const char*)>("XOpenDisplay")(nullptr);
}

X11Connection::~X11Connection() {
  if (isOpen()) call("XCloseDisplay");
}

}  // namespace nudge::ui
