#pragma once

#include <SDL_loadso.h>

#include <memory>

namespace nudge::ui {

// Only once SDL's video has started.
bool isOnX11();

// A connection to the X server beside SDL's, for what SDL does not offer. SDL has loaded Xlib
// already. Asking that copy spares the program a link to it, which would keep it from starting
// where there is none.
class X11Connection {
 public:
  // Xlib's Atom and Window.
  using Id = unsigned long;

  X11Connection();
  ~X11Connection();
  X11Connection(const X11Connection&) = delete;
  X11Connection& operator=(const X11Connection&) = delete;

  // Nothing else may be called unless the connection is open.
  bool isOpen() const { return server_ != nullptr; }

  // Calls a function of Xlib, with the connection as its first argument. The others must have the
  // very types that Xlib declares.
  template <class Result = int, class... Arguments>
  Result call(const char* name, Arguments... arguments) const {
    return function<Result(void*, Arguments...)>(name)(server_, arguments...);
  }
  // For memory that Xlib has handed out.
  void release(void* memory) const { function<int(void*)>("XFree")(memory); }

 private:
  template <class Function>
  Function* function(const char* name) const {
    return reinterpret_cast<Function*>(SDL_LoadFunction(xlib_.get(), name));
  }

  std::unique_ptr<void, decltype(&SDL_UnloadObject)> xlib_;
  void* server_ = nullptr;
};

}  // namespace nudge::ui
