#include "ui/platform/imgui_versions.h"

#include <imgui_internal.h>

#include <bit>

#include "base/input_error.h"
#include "ui/platform/display.h"

namespace nudge::ui::any_imgui {
namespace {

// No exception may pass through ImGui, which takes null for nothing to paste.
const char* paste(void* kept) {
  try {
    return (*static_cast<std::string*>(kept) = clipboardText()).c_str();
  } catch (const InputError&) {
    return nullptr;
  }
}

}  // namespace

// A texture's id is a pointer in some versions, and a number in others.
ImTextureID idOf(SDL_Texture* texture) { return std::bit_cast<ImTextureID>(texture); }
SDL_Texture* textureOf(const ImDrawCmd& command) {
  return std::bit_cast<SDL_Texture*>(command.GetTexID());
}

// 1.87 brought a queue for input.
#if IMGUI_VERSION_NUM < 18700

void setPointer(ImVec2 position) { ImGui::GetIO().MousePos = position; }
void setPointerDown(bool down) { ImGui::GetIO().MouseDown[0] = down; }
void addWheel(float notches) { ImGui::GetIO().MouseWheel += notches; }
void setKey(ImGuiKey key, bool down) { ImGui::GetIO().KeysDown[key] = down; }
void setModifiers(bool ctrl, bool shift) {
  ImGui::GetIO().KeyCtrl = ctrl;
  ImGui::GetIO().KeyShift = shift;
}
bool isKeyPressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); }

#else

void setPointer(ImVec2 position) { ImGui::GetIO().AddMousePosEvent(position.x, position.y); }
void setPointerDown(bool down) { ImGui::GetIO().AddMouseButtonEvent(0, down); }
void addWheel(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }
void setKey(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }
void setModifiers(bool ctrl, bool shift) {
  setKey(ImGuiMod_Ctrl, ctrl);
  setKey(ImGuiMod_Shift, shift);
}
bool isKeyPressed(ImGuiKey key) { return ImGui::IsKeyPressed(key); }

#endif

// 1.91 moved the clipboard and renamed flags.
#if IMGUI_VERSION_NUM < 19140

void configure(std::string& clipboard) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
  for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
#else
  io.ConfigInputTrickleEventQueue = false;
#endif
  io.ClipboardUserData = &clipboard;
  io.SetClipboardTextFn = [](void*, const char* text) { setClipboardText(text); };
  io.GetClipboardTextFn = paste;
}

ImGuiCol focusColor() { return ImGuiCol_NavHighlight; }

void focusLastItem() {
  ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
  ImGui::GetCurrentContext()->NavDisableHighlight = false;
}

bool invisibleButton(ImVec2 size, bool repeats) {
  const int repeating = ImGuiButtonFlags_Repeat | static_cast<int>(ImGuiButtonFlags_PressedOnClick);
  return ImGui::InvisibleButton("", size, repeats ? repeating : 0);
}

void beginFlatChild(ImGuiID id, ImVec2 size) {
  ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NavFlattened);
}

#else

void configure(std::string& clipboard) {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigInputTrickleEventQueue = false;  // InputRouter spaces events out already.
  io.ConfigDebugHighlightIdConflicts = false;
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = ImGuiKey_None;
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev = ImGuiKey_None;
  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_ClipboardUserData = &clipboard;
  platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    setClipboardText(text);
  };
  platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return paste(ImGui::GetPlatformIO().Platform_ClipboardUserData);
  };
}

ImGuiCol focusColor() { return ImGuiCol_NavCursor; }

void focusLastItem() {
  ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
  ImGui::SetNavCursorVisible(true);
}

bool invisibleButton(ImVec2 size, bool repeats) {
  const int when = repeats ? static_cast<int>(ImGuiButtonFlags_PressedOnClick) : 0;
  ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, repeats);
  // The caller draws the focus itself.
  ImGui::PushStyleColor(ImGuiCol_NavCursor, 0);
  const bool pressed = ImGui::InvisibleButton("", size, ImGuiButtonFlags_EnableNav | when);
  ImGui::PopStyleColor();
  ImGui::PopItemFlag();
  return pressed;
}

void beginFlatChild(ImGuiID id, ImVec2 size) {
  ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened);
  // A list that has no control in view still has to claim its room.
  ImGui::Dummy({0, 0});
}

#endif

// Since 1.92 a font has no one size.
#if IMGUI_VERSION_NUM < 19200

void useFont(ImFont& font) { ImGui::GetIO().FontDefault = &font; }
float sizeOf(const ImFont& font) { return font.FontSize; }
std::size_t wrapPosition(ImFont& font, std::string_view text, float width) {
  return font.CalcWordWrapPositionA(1, text.data(), text.data() + text.size(), width) - text.data();
}

#else

void useFont(ImFont& font) {
  ImGui::GetIO().FontDefault = &font;
  ImGui::GetStyle().FontSizeBase = font.LegacySize;
}
float sizeOf(const ImFont& font) { return font.LegacySize; }
std::size_t wrapPosition(ImFont& font, std::string_view text, float width) {
  return font.CalcWordWrapPosition(font.LegacySize, text.data(), text.data() + text.size(), width) -
         text.data();
}

#endif

// 1.92.8 exchanged the last two arguments.
void addOutline(ImDrawList& list, Rect rect, ImU32 color, float radius, float width) {
#if IMGUI_VERSION_NUM < 19280
  list.AddRect(toImGui(rect.min), toImGui(rect.max), color, radius, 0, width);
#else
  list.AddRect(toImGui(rect.min), toImGui(rect.max), color, radius, width);
#endif
}

}  // namespace nudge::ui::any_imgui
