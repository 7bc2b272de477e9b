#include "ui/gfx/sdl_handle.h"

#include <SDL.h>
#include <fmt/core.h>

namespace nudge::ui {

void SdlDeleter::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
void SdlDeleter::operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
void SdlDeleter::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
void SdlDeleter::operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
void SdlDeleter::operator()(char* text) const { SDL_free(text); }

void throwSdlError(const char* attempt) {
  throw std::runtime_error(fmt::format("cannot {}: {}", attempt, SDL_GetError()));
}

// SDL has no surface that is only for reading.
SdlHandle<SDL_Surface> surfaceOver(const void* pixels, Size size, int stride,
                                   std::uint32_t format) {
  return own(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<void*>(pixels), size.width, size.height,
                                                32, 4 * stride, format),
             "make a picture");
}

}  // namespace nudge::ui
