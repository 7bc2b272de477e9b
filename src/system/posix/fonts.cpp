#include "system/fonts.h"

#include <fontconfig/fontconfig.h>

#include <span>
#include <string_view>

namespace nudge {
namespace {

std::string_view textOf(const FcPattern* font, const char* property) {
  FcChar8* text = nullptr;
  if (FcPatternGetString(font, property, 0, &text) != FcResultMatch) return {};
  return static_cast<const char*>(static_cast<const void*>(text));
}

// ImGui reads plain TrueType and OpenType outlines only. The upper half of an index names an
// instance of a variable font.
bool isDrawable(const FcPattern* font, int index) {
  FcBool isColoured = FcFalse;
  FcPatternGetBool(font, FC_COLOR, 0, &isColoured);
  const std::string_view format = textOf(font, FC_FONTFORMAT);
  const std::filesystem::path ending = std::filesystem::path(textOf(font, FC_FILE)).extension();
  return (format == "TrueType" || format == "CFF") && isColoured == FcFalse &&
         index <= UINT16_MAX && ending != ".woff" && ending != ".woff2";
}

}  // namespace

struct SystemFonts::Catalogue {
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(),
                                                               FcConfigDestroy};
  std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> bestFirst{nullptr, FcFontSetDestroy};
};

SystemFonts::SystemFonts() : catalogue_(std::make_unique<Catalogue>()) {
  FcConfig* config = catalogue_->config.get();
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(FcPatternCreate(),
                                                                       FcPatternDestroy);
  if (config == nullptr || !wanted) return;
  // With no family named, the configuration fills in its usual sans-serif ones.
  FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultMatch;
  catalogue_->bestFirst.reset(FcFontSort(config, wanted.get(), FcFalse, nullptr, &result));
}

SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::fontFor(char32_t character) const {
  const FcFontSet* fonts = catalogue_->bestFirst.get();
  if (fonts == nullptr) return std::nullopt;
  for (const FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
    FcCharSet* characters = nullptr;
    int index = 0;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (FcCharSetHasChar(characters, character) == FcTrue && isDrawable(font, index))
      return FontFile{textOf(font, FC_FILE), index};
  }
  return std::nullopt;
}

}  // namespace nudge
