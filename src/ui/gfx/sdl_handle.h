#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>

#include "grid/point.h"

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace nudge::ui {

struct SdlDeleter {
  void operator()(SDL_Renderer* renderer) const;
  void operator()(SDL_Surface* surface) const;
  void operator()(SDL_Texture* texture) const;
  void operator()(SDL_Window* window) const;
  void operator()(char* text) const;
};

template <class Object>
using SdlHandle = std::unique_ptr<Object, SdlDeleter>;

// Throws std::runtime_error with SDL's own account of what went wrong.
[[noreturn]] void throwSdlError(const char* attempt);

template <class Object>
SdlHandle<Object> own(Object* created, const char* attempt) {
  if (created == nullptr) throwSdlError(attempt);
  return SdlHandle<Object>(created);
}

// Lends SDL pixels of four bytes, in rows that are `stride` pixels apart. They stay the caller's.
SdlHandle<SDL_Surface> surfaceOver(const void* pixels, Size size, int stride, std::uint32_t format);

}  // namespace nudge::ui
