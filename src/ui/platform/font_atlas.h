#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>

#include "system/fonts.h"
#include "ui/gfx/sdl_handle.h"

struct ImFont;

namespace nudge::ui {

enum class Font : std::uint8_t { Small, Body, Strong, Title };

// The texture that all text is drawn from. It begins with the alphabets of Europe. Other characters
// run into the tens of thousands, so each is added, from the system's fonts, once it is seen.
class FontAtlas {
 public:
  explicit FontAtlas(SDL_Renderer* renderer) : renderer_(renderer) {}

  ImFont& font(Font role) const { return *faceOf(role).font; }
  // Whatever characters of `text` the font lacks, it has after the next refresh().
  void need(Font role, std::string_view text);
  bool isStale() const { return isStale_; }

  // Only between frames.
  void refresh(float scale);
  void forgetTexture() { isStale_ = true; }

 private:
  struct Face {
    ImFont* font = nullptr;
    std::map<char32_t, std::optional<FontFile>> extras;  // With the file that has each, if any.
  };

  const Face& faceOf(Font role) const { return faces_[static_cast<std::size_t>(role)]; }
  bool build();
  void upload();

  SDL_Renderer* renderer_;
  std::optional<SystemFonts> system_;
  std::array<Face, 4> faces_;
  SdlHandle<SDL_Texture> texture_;
  float scale_ = 0;
  bool isStale_ = true;
};

}  // namespace nudge::ui
