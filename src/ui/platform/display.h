#pragma once

#include <optional>
#include <string>

#include "grid/vec2.h"
#include "record/settings.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {

// The window and its renderer. Throws std::runtime_error if there is no display.
class Display {
 public:
  enum class Pacing : bool { WithScreen, Unpaced };

  Display(Pacing pacing, const Placement& placement);

  SDL_Renderer* renderer() const { return renderer_.get(); }
  SDL_Window* window() const { return window_.get(); }
  Size pixels() const;
  // Pixels for each of the points in which the system measures the window and the mouse.
  float density() const;
  // Pixels for each unit of length at the size that the desktop's settings ask for.
  float scale() const { return density() * desktopScale_; }
  bool minimised() const;
  bool fullScreen() const;

  // The window's placement, once the player has changed it.
  std::optional<Placement> takeNewPlacement();

  void setFullScreen(bool on);
  void setTitle(const std::string& title);

 private:
  struct Video {
    explicit Video(Pacing pacing);
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  // Never off the screen. Empty bounds leave the size and the place as they are.
  void restore(const Placement& placement);
  void setBounds(Area bounds);
  Placement presentPlacement() const;

  Video video_;
  float desktopScale_;
  SdlHandle<SDL_Window> window_;
  SdlHandle<SDL_Renderer> renderer_;
  Placement placement_;
};

void holdOffScreenSaver(bool holdsOff);

// Throws InputError if the program that holds the text does not hand it over.
std::string clipboardText();
// Returns whether the system took the text.
bool setClipboardText(const std::string& text);

}  // namespace nudge::ui
