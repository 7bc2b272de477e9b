#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "grid/point.h"
#include "grid/vec2.h"
#include "ui/gfx/color.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {

struct Picture {
  SdlHandle<SDL_Texture> texture;
  Vec2 size;
  bool isOpaque = false;  // Then it can be copied, which is far quicker than blending it.
};

SdlHandle<SDL_Surface> rasterise(std::string_view svg, Size size);

// Draws on a renderer, in pixels. It also keeps every picture, each under a key that says all there
// is to say about it, and forgets those that fall out of use. A reference to one lasts a frame.
class Canvas {
 public:
  explicit Canvas(SDL_Renderer* renderer) : renderer_(renderer) {}

  // assets/NAME.svg, `pixels` square.
  const Picture& art(std::string_view name, float pixels);
  // Art whose box is 100 wide, turned clockwise before it is rasterised so that it stays sharp.
  const Picture& turnedArt(std::string_view name, float pixels, float degrees);
  const Picture& svg(const std::string& key, Size size, const std::function<std::string()>& source);
  // An opaque picture of whatever `paint` draws on this canvas.
  const Picture& painted(const std::string& key, Size size, Color background,
                         const std::function<void()>& paint);
  // The picture under `key`. If there is none, `make` has to upload it.
  const Picture& keep(const std::string& key, const std::function<Picture()>& make);
  Picture upload(SDL_Surface& pixels) const;
  bool has(const std::string& key) const { return pictures_.contains(key); }

  // A number for keys that no other caller gets.
  static std::uint64_t uniqueKey();

  void clear(Color color);
  void clip(std::optional<Rect> rect);
  void fill(Rect rect, Color color);
  void draw(const Picture& picture, Vec2 centre, Color tint = kWhite);
  void draw(std::string_view name, Vec2 centre, float pixels, Color tint = kWhite);
  // A line that is rounded at its corners and ends.
  void stroke(std::span<const Vec2> points, float width, Color color);
  void arrowhead(Vec2 tip, Vec2 heading, float size, float width, Color color);

  void endFrame();
  std::uint64_t frameNumber() const { return frame_; }
  // For when the graphics device has lost its textures.
  void forgetPictures() { pictures_.clear(); }

  // What has been drawn, as the bytes of a PNG file.
  std::string toPng(Size size);

 private:
  struct Kept {
    Picture picture;
    std::uint64_t lastUse = 0;
  };

  void line(Vec2 from, Vec2 to, float width, Color color);

  SDL_Renderer* renderer_;
  std::unordered_map<std::string, Kept> pictures_;
  std::uint64_t frame_ = 0;
};

}  // namespace nudge::ui
