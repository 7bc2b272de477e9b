#pragma once

#include <SDL_events.h>

namespace nudge::ui {

// Another thread has something new to show.
inline constexpr Uint32 kWakeEvent = SDL_USEREVENT + 3;

// Stand-ins for SDL_TEXTINPUT and SDL_DROPFILE, which crash sdl2-compat when a program pushes
// them. Their `data1` is a string from SDL_strdup, for the receiver to free.
inline constexpr Uint32 kScriptedText = SDL_USEREVENT + 1;
inline constexpr Uint32 kScriptedDrop = SDL_USEREVENT + 2;

}  // namespace nudge::ui
