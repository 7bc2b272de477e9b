#pragma once

#include <string>
#include <string_view>

#include "ui/platform/imgui_types.h"

struct SDL_Texture;

// All that differs between Dear ImGui 1.86 and 1.92. For source files only.
namespace nudge::ui::any_imgui {

// `clipboard` keeps the text that ImGui is given to paste.
void configure(std::string& clipboard);

void setPointer(ImVec2 position);
void setPointerDown(bool down);
void addWheel(float notches);
void setKey(ImGuiKey key, bool down);
void setModifiers(bool ctrl, bool shift);
bool isKeyPressed(ImGuiKey key);

ImTextureID idOf(SDL_Texture* texture);
SDL_Texture* textureOf(const ImDrawCmd& command);

void useFont(ImFont& font);
float sizeOf(const ImFont& font);
// How much of the text fits on a line, in whole words.
std::size_t wrapPosition(ImFont& font, std::string_view text, float width);

ImGuiCol focusColor();
// Focuses the last item, as if the keyboard had moved to it.
void focusLastItem();
// A button that the keyboard can reach. If it `repeats`, it acts when pressed and again while held.
bool invisibleButton(ImVec2 size, bool repeats);
// A child window that the keyboard moves in and out of as if it were not there.
void beginFlatChild(ImGuiID id, ImVec2 size);
void addOutline(ImDrawList& list, Rect rect, ImU32 color, float radius, float width);

}  // namespace nudge::ui::any_imgui
