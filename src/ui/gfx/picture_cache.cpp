#include "ui/gfx/picture_cache.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace nudge::ui {

SDL_Texture* Texture::get() const {
  if (bitmap_ && !uploaded_) uploaded_ = bitmap_->upload(renderer_);
  return uploaded_.get();
}

const Picture& PictureCache::keep(const std::string& key, const std::function<Picture()>& make) {
  const std::scoped_lock lock(keeping_);
  auto found = pictures_.find(key);
  if (found == pictures_.end()) found = pictures_.emplace(key, Kept{make()}).first;
  found->second.lastUse = frame_;
  return found->second.picture;
}

bool PictureCache::wasLastUsedAFrameAgo(const std::string& key) const {
  const auto found = pictures_.find(key);
  return found != pictures_.end() && found->second.lastUse + 1 == frame_;
}

void PictureCache::endFrame() {
  constexpr float kPixelsToKeep = 6e6;
  constexpr float kOverheadPixels = 2000;
  std::vector<std::pair<std::uint64_t, float>> uses;
  for (const auto& [key, kept] : pictures_) {
    uses.emplace_back(kept.lastUse, kept.picture.size.x * kept.picture.size.y + kOverheadPixels);
  }
  std::ranges::sort(uses, std::greater{});
  float pixels = 0;
  const auto tooMany = std::ranges::find_if(uses, [&](const auto& use) {
    return use.first != frame_ && (pixels += use.second) > kPixelsToKeep;
  });
  if (tooMany != uses.end()) {
    std::erase_if(pictures_,
                  [&](const auto& entry) { return entry.second.lastUse <= tooMany->first; });
  }
  ++frame_;
}

}  // namespace nudge::ui
