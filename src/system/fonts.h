#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <tuple>

namespace nudge {

struct FontFile {
  std::filesystem::path path;
  int index = 0;  // In a file that holds several fonts.

  friend bool operator<(const FontFile& a, const FontFile& b) {
    return std::tie(a.path, a.index) < std::tie(b.path, b.index);
  }
};

// The fonts that are installed. Listing them takes a while, so make this only when one is needed.
class SystemFonts {
 public:
  SystemFonts();
  ~SystemFonts();

  // The system's first choice, for the player's language, among those that have this character.
  std::optional<FontFile> fontFor(char32_t character) const;

 private:
  struct Catalogue;

  std::unique_ptr<Catalogue> catalogue_;
};

}  // namespace nudge
