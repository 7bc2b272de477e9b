#pragma once

#include <array>
#include <memory>
#include <optional>

#include "ui/gfx/sdl_handle.h"
#include "ui/input/events.h"

struct ImFont;
struct ImGuiContext;

namespace nudge::ui {

enum class Font : std::uint8_t { Small, Body, Strong, Title };

// Connects Dear ImGui to SDL. The stock back ends are no use here: distributions leave out the one
// for SDL_Renderer, and the one for events ignores fingers and reads the real pointer.
class ImGuiBackend {
 public:
  explicit ImGuiBackend(SDL_Renderer* renderer);

  // ImGui sees one state a frame, so a press, a release and a key each need a frame of their own.
  void movePointer(std::optional<Vec2> position);
  void setPointerDown(bool down);
  void scroll(float notches);
  // Returns whether it is a key that ImGui uses.
  bool strike(const KeyEvent& key) const;
  void type(const std::string& text);
  bool wantsText() const;

  void beginFrame(Vec2 size, float scale, float seconds);
  void render();
  void forgetTextures() { fontScale_ = 0; }

  ImFont* font(Font role) const { return fonts_[static_cast<std::size_t>(role)]; }

 private:
  void loadFonts(float scale);

  SDL_Renderer* renderer_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  SdlHandle<SDL_Texture> fontTexture_;
  std::array<ImFont*, 4> fonts_{};
  float fontScale_ = 0;
  std::string clipboard_;
};

}  // namespace nudge::ui
