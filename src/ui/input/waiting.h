#pragma once

union SDL_Event;

namespace nudge::ui {

// Sleeps until there is an event, or for `seconds` at most. Returns whether there is one.
bool waitForEvent(SDL_Event& event, float seconds);

}  // namespace nudge::ui
