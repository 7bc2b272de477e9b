#include "system/fonts.h"

#include <dwrite_2.h>
#include <wrl/client.h>

#include <array>
#include <vector>

#include "system/windows/win32.h"

namespace nudge {
namespace {

using Microsoft::WRL::ComPtr;

// The fonts that Windows itself falls back on for Chinese, Japanese and Korean. These share many
// characters but draw them differently, so that of the player's language goes first.
std::array<const wchar_t*, 5> preferredFamilies() {
  const LANGID language = GetUserDefaultUILanguage();
  const wchar_t* own =
      PRIMARYLANGID(language) == LANG_JAPANESE ? L"Yu Gothic UI"
      : PRIMARYLANGID(language) == LANG_KOREAN ? L"Malgun Gothic"
      : PRIMARYLANGID(language) == LANG_CHINESE && SUBLANGID(language) != SUBLANG_CHINESE_SIMPLIFIED
          ? L"Microsoft JhengHei UI"
          : L"Microsoft YaHei UI";
  return {L"Segoe UI", own, L"Microsoft YaHei UI", L"Yu Gothic UI", L"Malgun Gothic"};
}

// Nothing for a font that is not plain outlines in a file on the disk, as ImGui reads no other.
std::optional<FontFile> fileOf(IDWriteFont& font) {
  ComPtr<IDWriteFont2> withColours;
  if (SUCCEEDED(font.QueryInterface(IID_PPV_ARGS(&withColours))) && withColours->IsColorFont() != 0)
    return std::nullopt;
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> disk;
  UINT32 files = 1;
  const void* key = nullptr;
  UINT32 keyBytes = 0;
  std::array<wchar_t, 1024> path{};
  if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&files, &file)) ||
      FAILED(file->GetLoader(&loader)) || FAILED(loader.As(&disk)) ||
      FAILED(file->GetReferenceKey(&key, &keyBytes)) ||
      FAILED(disk->GetFilePathFromKey(key, keyBytes, path.data(), path.size())))
    return std::nullopt;
  return FontFile{path.data(), static_cast<int>(face->GetIndex())};
}

}  // namespace

struct SystemFonts::Catalogue {
  ComPtr<IDWriteFactory> factory;
  std::vector<ComPtr<IDWriteFont>> bestFirst;

  void addRegularCut(IDWriteFontCollection& installed, UINT32 familyIndex) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(installed.GetFontFamily(familyIndex, &family)) &&
        SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL,
                                               DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                               &font)))
      bestFirst.push_back(font);
  }
};

SystemFonts::SystemFonts() : catalogue_(std::make_unique<Catalogue>()) {
  ComPtr<IUnknown> made;
  ComPtr<IDWriteFontCollection> installed;
  if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory), &made)) ||
      FAILED(made.As(&catalogue_->factory)) ||
      FAILED(catalogue_->factory->GetSystemFontCollection(&installed, FALSE)))
    return;
  for (const wchar_t* name : preferredFamilies()) {
    UINT32 index = 0;
    BOOL isThere = FALSE;
    installed->FindFamilyName(name, &index, &isThere);
    if (isThere != 0) catalogue_->addRegularCut(*installed.Get(), index);
  }
  for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index)
    catalogue_->addRegularCut(*installed.Get(), index);
}

SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::fontFor(char32_t character) const {
  for (const ComPtr<IDWriteFont>& font : catalogue_->bestFirst) {
    BOOL hasIt = FALSE;
    font->HasCharacter(character, &hasIt);
    if (auto file = hasIt != 0 ? fileOf(*font.Get()) : std::nullopt) return file;
  }
  return std::nullopt;
}

}  // namespace nudge
