#include "ui/platform/imgui_backend.h"

#include <SDL.h>
#include <imgui_internal.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "ui/platform/imgui_drawing.h"
#include "ui/platform/imgui_versions.h"

namespace nudge::ui {
namespace {

struct KeyPair {
  ImGuiKey imgui;
  SDL_Keycode sdl;
};

constexpr std::array<KeyPair, 19> kKeys{{
    {ImGuiKey_Tab, SDLK_TAB},
    {ImGuiKey_LeftArrow, SDLK_LEFT},
    {ImGuiKey_RightArrow, SDLK_RIGHT},
    {ImGuiKey_UpArrow, SDLK_UP},
    {ImGuiKey_DownArrow, SDLK_DOWN},
    {ImGuiKey_PageUp, SDLK_PAGEUP},
    {ImGuiKey_PageDown, SDLK_PAGEDOWN},
    {ImGuiKey_Home, SDLK_HOME},
    {ImGuiKey_End, SDLK_END},
    {ImGuiKey_Delete, SDLK_DELETE},
    {ImGuiKey_Backspace, SDLK_BACKSPACE},
    {ImGuiKey_Space, SDLK_SPACE},
    {ImGuiKey_Enter, SDLK_RETURN},
    {ImGuiKey_Escape, SDLK_ESCAPE},
    {ImGuiKey_A, SDLK_a},
    {ImGuiKey_C, SDLK_c},
    {ImGuiKey_V, SDLK_v},
    {ImGuiKey_X, SDLK_x},
    {ImGuiKey_Z, SDLK_z},
}};

}  // namespace

ImGuiBackend::ImGuiBackend(SDL_Renderer* renderer)
    : renderer_(renderer),
      context_(ImGui::CreateContext(), ImGui::DestroyContext),
      fonts_(renderer) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigInputTextCursorBlink = false;
  io.KeyRepeatDelay = 0.4F;  // A slow tap on Undo must not count twice.
  any_imgui::configure(clipboard_);
}

void ImGuiBackend::movePointer(std::optional<Vec2> position) {
  constexpr float kNowhere = std::numeric_limits<float>::lowest();
  any_imgui::setPointer(toImGui(position.value_or(Vec2{kNowhere, kNowhere})));
}

void ImGuiBackend::setPointerDown(bool down) { any_imgui::setPointerDown(down); }

void ImGuiBackend::scroll(float notches) { any_imgui::addWheel(notches); }

bool ImGuiBackend::strike(const KeyEvent& key) const {
  // ImGui presses a focused button on Space alone, where players expect Enter too.
  const bool enter = key.code == SDLK_RETURN || key.code == SDLK_KP_ENTER;
  const SDL_Keycode code = !enter ? key.code : wantsText() ? SDLK_RETURN : SDLK_SPACE;
  const auto* found = std::ranges::find(kKeys, code, &KeyPair::sdl);
  const bool presses = code == SDLK_RETURN || code == SDLK_SPACE || code == SDLK_ESCAPE;
  if (found == kKeys.end() || (presses && key.isRepeat)) return false;
  any_imgui::setModifiers(key.ctrl, key.shift);
  any_imgui::setKey(found->imgui, true);
  return true;
}

void ImGuiBackend::type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
}

bool ImGuiBackend::wantsText() const { return ImGui::GetIO().WantTextInput; }

void ImGuiBackend::leaveField() { ImGui::ClearActiveID(); }

void ImGuiBackend::forgetCaret() { context_->InputTextState.ID = 0; }

void ImGuiBackend::beginFrame(Vec2 size, float scale, float seconds) {
  fonts_.refresh(scale);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {size.x, size.y};
  io.DeltaTime = std::max(seconds, 1e-4F);
  ImGui::NewFrame();
}

void ImGuiBackend::render() {
  ImGui::Render();
  for (const KeyPair key : kKeys) any_imgui::setKey(key.imgui, false);
  any_imgui::setModifiers(false, false);
  // Where there is an on-screen keyboard, SDL only passes on text while that is called up.
  // Elsewhere text stays on, so that typing can find its own field.
  const bool takesText = wantsText() || SDL_HasScreenKeyboardSupport() == SDL_FALSE;
  if (std::exchange(takesText_, takesText) != takesText)
    takesText ? SDL_StartTextInput() : SDL_StopTextInput();

  drawImGui(renderer_, *ImGui::GetDrawData());
}

}  // namespace nudge::ui
