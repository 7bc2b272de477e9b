#include "ui/platform/font_atlas.h"

#include <SDL.h>

#include <cmath>
#include <deque>
#include <vector>

#include "base/resources.h"
#include "base/unicode.h"
#include "grid/point.h"
#include "ui/platform/imgui_versions.h"

namespace nudge::ui {
namespace {

// First and last characters in turn, ended by 0.
using GlyphRanges = std::vector<ImWchar>;

// Latin with its accents, Greek, Cyrillic, and common punctuation.
constexpr std::array<ImWchar, 12> kUsualGlyphs{0x20,  0x17F, 0x218, 0x21B, 0x384,  0x3CE,
                                               0x400, 0x45F, 0x490, 0x491, 0x2010, 0x2026};

struct Cut {
  const char* file;
  float pixels;
};

constexpr std::array<Cut, 4> kCuts{{{"Inter-Medium.otf", 15},
                                    {"Inter-Regular.otf", 18},
                                    {"Inter-SemiBold.otf", 18},
                                    {"Inter-SemiBold.otf", 23}}};

bool isUsual(char32_t character) {
  for (std::size_t i = 0; i < kUsualGlyphs.size(); i += 2) {
    if (character >= kUsualGlyphs[i] && character <= kUsualGlyphs[i + 1]) return true;
  }
  return character < kUsualGlyphs.front();
}

ImFontConfig configFor(float pixels) {
  ImFontConfig config;
  config.SizePixels = pixels;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  return config;
}

ImFont* addOwnFont(const Cut& cut, float pixels, const GlyphRanges& glyphs) {
  const std::string_view bytes = resource(cut.file);
  ImFontConfig config = configFor(pixels);
  config.FontDataOwnedByAtlas = false;
  // ImGui only reads the bytes.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                    static_cast<int>(bytes.size()), pixels, &config,
                                                    glyphs.data());
}

void mergeIntoLastFont(const FontFile& file, float pixels, const GlyphRanges& glyphs) {
  ImFontConfig config = configFor(pixels);
  config.FontNo = file.index;
  config.MergeMode = true;
  std::error_code ignored;
  if (std::filesystem::exists(file.path, ignored))
    ImGui::GetIO().Fonts->AddFontFromFileTTF(file.path.string().c_str(), pixels, &config,
                                             glyphs.data());
}

}  // namespace

void FontAtlas::need(Font role, std::string_view text) {
  // A quarter of the largest texture that every renderer takes, with room to spare.
  constexpr float kMostPixelsForAFace = 3'000'000;
  const auto index = static_cast<std::size_t>(role);
  const auto mostExtras =
      static_cast<std::size_t>(kMostPixelsForAFace / std::pow(kCuts[index].pixels * scale_, 2.0F));
  auto& extras = faces_[index].extras;
  for (const char32_t character : codePointsOf(text)) {
    if (isUsual(character) || character > IM_UNICODE_CODEPOINT_MAX || extras.contains(character) ||
        extras.size() >= mostExtras)
      continue;
    if (!system_) system_.emplace();
    extras[character] = system_->fontFor(character);
    isStale_ = true;
  }
}

void FontAtlas::refresh(float scale) {
  if (scale == scale_ && !isStale_) return;
  for (Face& face : faces_) {
    if (scale != scale_) face.extras.clear();
  }
  scale_ = scale;
  if (!build()) {
    // One of the system's fonts is beyond ImGui.
    for (Face& face : faces_) {
      for (auto& [character, file] : face.extras) file.reset();
    }
    build();
  }
  any_imgui::useFont(font(Font::Body));
  upload();
  isStale_ = false;
}

bool FontAtlas::build() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoBakedLines;
  std::deque<GlyphRanges> kept;  // ImGui reads them when it builds.
  const auto keep = [&kept](GlyphRanges glyphs) -> const GlyphRanges& {
    glyphs.push_back(0);
    return kept.emplace_back(std::move(glyphs));
  };
  for (std::size_t i = 0; i < faces_.size(); ++i) {
    // Our own font comes first for all of them, as it has Vietnamese and much else.
    GlyphRanges all(kUsualGlyphs.begin(), kUsualGlyphs.end());
    std::map<FontFile, GlyphRanges> borrowed;
    for (const auto& [character, file] : faces_[i].extras) {
      all.insert(all.end(), 2, static_cast<ImWchar>(character));
      if (file) borrowed[*file].insert(borrowed[*file].end(), 2, all.back());
    }
    const float pixels = std::round(kCuts[i].pixels * scale_);
    faces_[i].font = addOwnFont(kCuts[i], pixels, keep(all));
    for (const auto& [file, glyphs] : borrowed) mergeIntoLastFont(file, pixels, keep(glyphs));
  }
  return atlas.Build();
}

void FontAtlas::upload() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  unsigned char* pixels = nullptr;
  Size size;
  atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
  // The glyphs are white, so the order of the colour channels does not matter.
  texture_ = own(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                   size.width, size.height),
                 "load the font");
  SDL_UpdateTexture(texture_.get(), nullptr, pixels, 4 * size.width);
  SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
  atlas.SetTexID(any_imgui::idOf(texture_.get()));
  atlas.ClearTexData();
}

}  // namespace nudge::ui
