#pragma once

struct ImDrawData;
struct SDL_Renderer;

namespace nudge::ui {

// Draws one frame of what Dear ImGui has laid out.
void drawImGui(SDL_Renderer* renderer, const ImDrawData& data);

}  // namespace nudge::ui
