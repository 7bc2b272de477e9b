#include "ui/platform/imgui_backend.h"

#include <SDL.h>
#include <imgui.h>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <span>

#include "ui/platform/display.h"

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

// Names a texture without the colour that SDL may have left on it from other drawing.
SDL_Texture* plainTexture(const ImDrawCmd& command) {
  auto* texture = static_cast<SDL_Texture*>(command.GetTexID());
  SDL_SetTextureColorMod(texture, 0xFF, 0xFF, 0xFF);
  SDL_SetTextureAlphaMod(texture, 0xFF);
  return texture;
}

}  // namespace

ImGuiBackend::ImGuiBackend(SDL_Renderer* renderer)
    : renderer_(renderer), context_(ImGui::CreateContext(), ImGui::DestroyContext) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigInputTextCursorBlink = false;
  for (std::size_t i = 0; i < kKeys.size(); ++i) io.KeyMap[kKeys[i].imgui] = static_cast<int>(i);
  io.ClipboardUserData = &clipboard_;
  io.SetClipboardTextFn = [](void*, const char* text) { setClipboardText(text); };
  io.GetClipboardTextFn = [](void* kept) {
    return (*static_cast<std::string*>(kept) = clipboardText()).c_str();
  };
}

void ImGuiBackend::movePointer(std::optional<Vec2> position) {
  constexpr float kNowhere = std::numeric_limits<float>::lowest();
  ImGui::GetIO().MousePos =
      position ? ImVec2(position->x, position->y) : ImVec2(kNowhere, kNowhere);
}

void ImGuiBackend::setPointerDown(bool down) { ImGui::GetIO().MouseDown[0] = down; }

void ImGuiBackend::scroll(float notches) { ImGui::GetIO().MouseWheel += notches; }

bool ImGuiBackend::strike(const KeyEvent& key) const {
  // ImGui presses a focused button on Space alone, where players expect Enter too.
  const bool enter = key.code == SDLK_RETURN || key.code == SDLK_KP_ENTER;
  const SDL_Keycode code = !enter ? key.code : wantsText() ? SDLK_RETURN : SDLK_SPACE;
  const auto* found = std::ranges::find(kKeys, code, &KeyPair::sdl);
  if (found == kKeys.end()) return false;
  ImGuiIO& io = ImGui::GetIO();
  io.KeysDown[found - kKeys.begin()] = true;
  io.KeyCtrl = key.ctrl;
  io.KeyShift = key.shift;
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
  io.FontDefault = font(Font::Body);

  unsigned char* pixels = nullptr;
  Size size;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
  // The glyphs are white, so the order of the colour channels does not matter.
  fontTexture_ = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, size.width, size.height),
                     "load the font");
  SDL_UpdateTexture(fontTexture_.get(), nullptr, pixels, 4 * size.width);
  SDL_SetTextureBlendMode(fontTexture_.get(), SDL_BLENDMODE_BLEND);
  io.Fonts->SetTexID(fontTexture_.get());
  io.Fonts->ClearTexData();
  fontScale_ = scale;
}

void ImGuiBackend::render() {
  ImGui::Render();
  ImGuiIO& io = ImGui::GetIO();
  std::ranges::fill(io.KeysDown, false);
  io.KeyCtrl = io.KeyShift = false;

  const ImDrawData& data = *ImGui::GetDrawData();
  for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4 box = command.ClipRect;
      const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                          static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
      if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
      SDL_RenderSetClipRect(renderer_, &clip);
      const ImDrawVert* vertices = list->VtxBuffer.Data + command.VtxOffset;
      constexpr int kStride = sizeof(ImDrawVert);
      SDL_RenderGeometryRaw(renderer_, plainTexture(command), &vertices->pos.x, kStride,
                            reinterpret_cast<const SDL_Color*>(&vertices->col), kStride,
                            &vertices->uv.x, kStride,
                            list->VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                            list->IdxBuffer.Data + command.IdxOffset,
                            static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
  }
  SDL_RenderSetClipRect(renderer_, nullptr);
}

}  // namespace nudge::ui
