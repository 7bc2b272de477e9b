#include "ui/platform/imgui_backend.h"

#include <SDL.h>

#include <algorithm>
#include <filesystem>
#include <limits>

#include "grid/point.h"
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

// Latin with its accents, Greek, Cyrillic, and common punctuation.
constexpr std::array<ImWchar, 13> kGlyphs{0x20,  0x17F, 0x218, 0x21B,  0x384,  0x3CE, 0x400,
                                          0x45F, 0x490, 0x491, 0x2010, 0x2026, 0};

struct Face {
  const char* file;
  float pixels;
};

constexpr std::array<Face, 4> kFaces{{{"Inter-Medium.otf", 15},
                                      {"Inter-Regular.otf", 18},
                                      {"Inter-SemiBold.otf", 18},
                                      {"Inter-SemiBold.otf", 23}}};

}  // namespace

ImGuiBackend::ImGuiBackend(SDL_Renderer* renderer)
    : renderer_(renderer), context_(ImGui::CreateContext(), ImGui::DestroyContext) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigInputTextCursorBlink = false;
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
  if (found == kKeys.end()) return false;
  any_imgui::setModifiers(key.ctrl, key.shift);
  any_imgui::setKey(found->imgui, true);
  return true;
}

void ImGuiBackend::type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
}

bool ImGuiBackend::wantsText() const { return ImGui::GetIO().WantTextInput; }

void ImGuiBackend::beginFrame(Vec2 size, float scale, float seconds) {
  if (scale != fontScale_) loadFonts(scale);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {size.x, size.y};
  io.DeltaTime = std::max(seconds, 1e-4F);
  ImGui::NewFrame();
}

void ImGuiBackend::loadFonts(float scale) {
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  io.Fonts->Flags |= ImFontAtlasFlags_NoBakedLines;
  for (std::size_t i = 0; i < kFaces.size(); ++i) {
    ImFontConfig config;
    config.SizePixels = std::round(kFaces[i].pixels * scale);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    const std::filesystem::path file = std::filesystem::path(NUDGE_FONT_DIR) / kFaces[i].file;
    std::error_code ignored;
    fonts_[i] =
        std::filesystem::exists(file, ignored)
            ? io.Fonts->AddFontFromFileTTF(file.c_str(), config.SizePixels, &config, kGlyphs.data())
            : io.Fonts->AddFontDefault(&config);
  }
  any_imgui::useFont(*font(Font::Body));

  unsigned char* pixels = nullptr;
  Size size;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
  // The glyphs are white, so the order of the colour channels does not matter.
  fontTexture_ = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, size.width, size.height),
                     "load the font");
  SDL_UpdateTexture(fontTexture_.get(), nullptr, pixels, 4 * size.width);
  SDL_SetTextureBlendMode(fontTexture_.get(), SDL_BLENDMODE_BLEND);
  io.Fonts->SetTexID(any_imgui::idOf(fontTexture_.get()));
  io.Fonts->ClearTexData();
  fontScale_ = scale;
}

void ImGuiBackend::render() {
  ImGui::Render();
  for (const KeyPair key : kKeys) any_imgui::setKey(key.imgui, false);
  any_imgui::setModifiers(false, false);

  drawImGui(renderer_, *ImGui::GetDrawData());
}

}  // namespace nudge::ui
