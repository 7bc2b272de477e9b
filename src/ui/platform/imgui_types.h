#pragma once

#include <imgui.h>

#include "grid/vec2.h"
#include "ui/gfx/color.h"

// For source files only, so that no other header brings in ImGui.
namespace nudge::ui {

inline ImVec2 toImGui(Vec2 v) { return {v.x, v.y}; }
inline Vec2 fromImGui(ImVec2 v) { return {v.x, v.y}; }
inline ImU32 toImGui(Color color) { return ImColor(color.r, color.g, color.b, color.a); }

}  // namespace nudge::ui
