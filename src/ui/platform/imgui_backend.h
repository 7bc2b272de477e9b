#pragma once

#include <memory>
#include <optional>

#include "ui/gfx/sdl_handle.h"
#include "ui/input/events.h"
#include "ui/platform/font_atlas.h"

struct ImGuiContext;

namespace nudge::ui {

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
  // Ends the typing in a field, and keeps its text.
  void leaveField();
  // Keeps a field from taking over the caret of an earlier one in the same place.
  void forgetCaret();

  void beginFrame(Vec2 size, float scale, float seconds);
  void render();

  FontAtlas& fonts() { return fonts_; }

 private:
  SDL_Renderer* renderer_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  FontAtlas fonts_;
  std::string clipboard_;
  bool takesText_ = false;
};

}  // namespace nudge::ui
