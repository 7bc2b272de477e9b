#include "ui/platform/display.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/changed.h"
#include "base/resources.h"
#include "ui/gfx/canvas.h"
#include "ui/platform/desktop_scale.h"
#include "ui/platform/placement.h"
#include "ui/platform/x11_clipboard.h"
#include "ui/platform/x11_connection.h"

namespace nudge::ui {
namespace {

constexpr Size kUsualSize{1280, 720};
constexpr Size kSmallestSize{360, 360};

SdlHandle<SDL_Window> openWindow(Display::Pacing pacing, float scale) {
  SDL_Rect screen{0, 0, kUsualSize.width, kUsualSize.height};
  if (pacing == Display::Pacing::WithScreen) SDL_GetDisplayUsableBounds(0, &screen);
  const float times = std::max(scale, std::floor(static_cast<float>(screen.h) / 1000));
  const auto scaled = [times](int length) {
    return static_cast<int>(times * static_cast<float>(length));
  };
  return own(SDL_CreateWindow("Nudge", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              std::min(scaled(kUsualSize.width), screen.w),
                              std::min(scaled(kUsualSize.height), screen.h),
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
             "open a window");
}

bool isUnseen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "offscreen" || driver == "dummy";
}

std::vector<Area> usableScreens() {
  std::vector<Area> screens;
  for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
    SDL_Rect box;
    if (SDL_GetDisplayUsableBounds(index, &box) != 0) continue;
    // The screen that SDL makes up where there is none is narrower than a script's window.
    screens.push_back(
        {{box.x, box.y}, {std::max(box.w, isUnseen() ? kUsualSize.width : 0), box.h}});
  }
  return screens;
}

}  // namespace

Display::Video::Video(Pacing pacing) {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  // Windows then measures in points as Wayland does, and the window gets every pixel of the screen.
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  // A script plays on whether or not its window has the focus.
  if (pacing == Pacing::Unpaced) SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throwSdlError("open a window");
  // Capturing the mouse makes X11 lose the end of touches. Windows needs it, to report a button
  // that is released outside the window.
  if (isOnX11()) SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
  // On Windows, SDL would try to draw with Direct3D in a window that is not there.
  if (isUnseen()) SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");

  // Without a display SDL falls back on a window that nobody could see or close.
  if (isUnseen() && pacing == Pacing::WithScreen && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
    SDL_Quit();
    throw std::runtime_error(
        "cannot open a window: there is no display; see nudge --help for the commands that need "
        "none");
  }
}

Display::Video::~Video() { SDL_Quit(); }

Display::Display(Pacing pacing, const Placement& placement)
    : video_(pacing),
      desktopScale_(desktopScale()),
      window_(openWindow(pacing, desktopScale_)),
      renderer_(own(SDL_CreateRenderer(
                        window(), -1, pacing == Pacing::WithScreen ? SDL_RENDERER_PRESENTVSYNC : 0),
                    "start the renderer")) {
  SDL_SetWindowMinimumSize(window(), kSmallestSize.width, kSmallestSize.height);
  SDL_SetWindowIcon(window(), rasterise(resource("assets/nudge.svg"), {128, 128}).get());
  restore(placement);
}

void Display::restore(const Placement& placement) {
  const Area bounds = keptOnScreen(placement.bounds, usableScreens());
  if (!bounds.empty()) setBounds(bounds);
  SDL_ShowWindow(window());
  // Only now does SDL know of the title bar, and without this the window would creep down by its
  // height.
  SDL_PumpEvents();
  if (!bounds.empty()) setBounds(bounds);
  placement_ = presentPlacement();
  if (placement.isMaximised) SDL_MaximizeWindow(window());
  if (placement.isFullScreen) setFullScreen(true);
}

void Display::setBounds(Area bounds) {
  SDL_SetWindowSize(window_.get(), bounds.size.width, bounds.size.height);
  SDL_SetWindowPosition(window_.get(), bounds.origin.x, bounds.origin.y);
}

Placement Display::presentPlacement() const {
  Placement now{placement_.bounds, (SDL_GetWindowFlags(window()) & SDL_WINDOW_MAXIMIZED) != 0,
                fullScreen()};
  if (now.isMaximised || now.isFullScreen) return now;
  SDL_GetWindowPosition(window(), &now.bounds.origin.x, &now.bounds.origin.y);
  SDL_GetWindowSize(window(), &now.bounds.size.width, &now.bounds.size.height);
  return now;
}

std::optional<Placement> Display::takeNewPlacement() {
  return !minimised() && changed(placement_, presentPlacement()) ? std::optional(placement_)
                                                                 : std::nullopt;
}

Size Display::pixels() const {
  Size size;
  SDL_GetRendererOutputSize(renderer(), &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

float Display::density() const {
  int points = 0;
  SDL_GetWindowSize(window(), &points, nullptr);
  return static_cast<float>(pixels().width) / static_cast<float>(std::max(points, 1));
}

bool Display::minimised() const {
  return (SDL_GetWindowFlags(window()) & SDL_WINDOW_MINIMIZED) != 0;
}

bool Display::fullScreen() const {
  return (SDL_GetWindowFlags(window()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Display::setFullScreen(bool on) {
  SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  // Without a window manager it would stay as large as the screen.
  if (!on && !presentPlacement().isMaximised) setBounds(placement_.bounds);
}

void Display::setTitle(const std::string& title) {
  if (title != SDL_GetWindowTitle(window())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void holdOffScreenSaver(bool holdsOff) {
  holdsOff ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

std::string clipboardText() {
  if (auto text = isOnX11() ? x11ClipboardText() : std::nullopt) return std::move(*text);
  const SdlHandle<char> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

bool setClipboardText(const std::string& text) { return SDL_SetClipboardText(text.c_str()) == 0; }

}  // namespace nudge::ui
