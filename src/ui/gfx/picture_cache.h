#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "grid/vec2.h"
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

// Keeps pictures, each under a key that says all there is to say about it, and forgets those that
// fall out of use. A reference to one lasts a frame.
class PictureCache {
 public:
  // Several threads may call this at once. Only one at a time runs its `make`.
  const Picture& keep(const std::string& key, const std::function<Picture()>& make);
  bool has(const std::string& key) const { return pictures_.contains(key); }
  bool wasLastUsedAFrameAgo(const std::string& key) const;

  void endFrame();
  std::uint64_t frameNumber() const { return frame_; }
  void clear() { pictures_.clear(); }

 private:
  struct Kept {
    Picture picture;
    std::uint64_t lastUse = 0;
  };

  // A picture may be made from others.
  std::recursive_mutex keeping_;
  std::unordered_map<std::string, Kept> pictures_;
  std::uint64_t frame_ = 0;
};

}  // namespace nudge::ui
