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

}  // namespace nudge::ui
