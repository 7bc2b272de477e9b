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
#include "ui/gfx/raster.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {

// A texture, or a bitmap that is only uploaded if SDL comes to draw it.
class Texture {
 public:
  explicit Texture(SdlHandle<SDL_Texture> uploaded) : uploaded_(std::move(uploaded)) {}
  Texture(SDL_Renderer* renderer, Bitmap bitmap)
      : renderer_(renderer), bitmap_(std::move(bitmap)) {}

  SDL_Texture* get() const;
  const std::optional<Bitmap>& bitmap() const { return bitmap_; }

 private:
  SDL_Renderer* renderer_ = nullptr;
  std::optional<Bitmap> bitmap_;
  mutable SdlHandle<SDL_Texture> uploaded_;
};

struct Picture {
  Texture texture;
  Vec2 size;
  bool isOpaque = false;  // Then it can be copied, which is far quicker than blending it.
};

SdlHandle<SDL_Surface> rasterise(std::string_view svg, Size size);

// Draws on a renderer, in pixels. It also keeps every picture, each under a key that says all there
// is to say about it, and forgets those that fall out of use. A reference to one lasts a frame.
// For a window on the software renderer, the pictures are bitmaps, and a Raster does the drawing.
class Canvas {
 public:
  explicit Canvas(SDL_Renderer* renderer) : renderer_(renderer) {}

  // assets/NAME.svg, `pixels` square.
  const Picture& art(std::string_view name, float pixels);
  // Art whose box is 100 wide, turned clockwise before it is rasterised so that it stays sharp.
  const Picture& turnedArt(std::string_view name, float pixels, float degrees);
  // An opaque picture of whatever `paint` draws on this canvas. It may not clear or clip.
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
  // Whether any of a square is within the clip. A large picture takes long to make, so ask first.
  bool shows(Vec2 centre, float side) const {
    return !clip_ || clip_->grown(side / 2 + 1).contains(centre);
  }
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

  const Picture& svg(const std::string& key, Size size, const std::function<std::string()>& source);
  // Nothing if SDL does the drawing.
  std::optional<Raster> raster() const { return painting_ ? painting_ : Raster::of(renderer_); }
  Texture paintedBitmap(Size size, Color background, const std::function<void()>& paint);
  Texture paintedTarget(Size size, Color background, const std::function<void()>& paint);
  void line(Vec2 from, Vec2 to, float width, Color color);

  SDL_Renderer* renderer_;
  std::optional<Rect> clip_;
  std::optional<Raster> painting_;  // The bitmap that painted() is making.
  std::unordered_map<std::string, Kept> pictures_;
  std::uint64_t frame_ = 0;
};

}  // namespace nudge::ui
