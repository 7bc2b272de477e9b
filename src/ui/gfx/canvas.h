#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "grid/point.h"
#include "grid/vec2.h"
#include "ui/gfx/color.h"
#include "ui/gfx/picture_cache.h"
#include "ui/gfx/raster.h"
#include "ui/gfx/sdl_handle.h"

namespace nudge::ui {

SdlHandle<SDL_Surface> rasterise(std::string_view svg, Size size);

// Draws on a renderer, in pixels, and keeps the pictures that this takes in a PictureCache.
// For a window on the software renderer, the pictures are bitmaps, and a Raster does the drawing.
class Canvas {
 public:
  // An opaque picture of whatever `paint` draws on the canvas that it is given. It may not clear or
  // clip that.
  struct Painting {
    std::string key;
    Size size;
    Color background;
    std::function<void(Canvas&)> paint;
  };

  explicit Canvas(SDL_Renderer* renderer) : renderer_(renderer) {}

  // assets/NAME.svg, `pixels` square.
  const Picture& art(std::string_view name, float pixels);
  // Art whose box is 100 wide, turned clockwise before it is rasterised so that it stays sharp.
  const Picture& turnedArt(std::string_view name, float pixels, float degrees);
  const Picture& painted(const Painting& painting);
  // Makes painted() quick for all of these, by sharing them out among the cores if that pays.
  void paintAhead(std::span<const Painting> paintings);
  // The picture under `key`. If there is none, `make` has to upload it.
  const Picture& keep(const std::string& key, const std::function<Picture()>& make) {
    return pictures_->keep(key, make);
  }
  Picture upload(SDL_Surface& pixels) const;
  bool has(const std::string& key) const { return pictures_->has(key); }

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

  // Large art is slow to rasterise, and a zoom needs all of it anew. In a frame that begins with
  // this call, most of that is a draft, stretched from a smaller size. Later frames sharpen it.
  void allowDrafts();
  bool showsDrafts() const { return showsDrafts_; }
  void endFrame();
  std::uint64_t frameNumber() const { return pictures_->frameNumber(); }
  // For when the graphics device has lost its textures.
  void forgetPictures() { pictures_->clear(); }

  // What has been drawn, as the bytes of a PNG file.
  std::string toPng(Size size);

 private:
  using SvgSource = std::function<std::string()>;

  const Picture& svg(std::string_view name, float pixels, const SvgSource& source);
  const Picture& sharpSvg(std::string_view name, int side, const SvgSource& source);
  // False if this frame has too few sharp pixels left.
  bool makeRoomFor(std::string_view name, int side);
  Picture stretched(const Picture& picture, Size size) const;
  // Nothing if SDL does the drawing.
  std::optional<Raster> raster() const { return bitmap_ ? bitmap_ : Raster::of(renderer_); }
  Canvas canvasFor(const Painting& painting) const;
  Picture asBitmap(const Painting& painting) const;
  Picture asTexture(const Painting& painting) const;
  void line(Vec2 from, Vec2 to, float width, Color color);

  SDL_Renderer* renderer_;
  std::optional<Rect> clip_;
  std::optional<Raster> bitmap_;        // Of the painting that this canvas is for, if any.
  std::optional<int> sharpPixelsLeft_;  // For large art in this frame, if drafts are allowed.
  bool showsDrafts_ = false;
  // Shared with the canvases of its paintings.
  std::shared_ptr<PictureCache> pictures_ = std::make_shared<PictureCache>();
};

}  // namespace nudge::ui
