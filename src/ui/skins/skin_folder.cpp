#include "ui/skins/skin_folder.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/file_writing.h"
#include "base/input_error.h"
#include "base/text.h"
#include "files/level_files.h"

namespace nudge::ui {
namespace {

namespace fs = std::filesystem;

SkinPicture decodeFile(const fs::path& file, std::string_view bytes) {
  try {
    return SkinPicture::decode(bytes);
  } catch (const InputError& error) {
    throw InputError(file.string(), error.problem());
  }
}

}  // namespace

bool isPictureName(const fs::path& path) {
  constexpr std::array<std::string_view, 4> kEndings{".png", ".bmp", ".jpg", ".jpeg"};
  return std::ranges::count(kEndings, endingOf(path)) > 0 && !isHidden(path.filename());
}

SkinPicture readSkin(const fs::path& file) { return decodeFile(file, readFile(file).bytes); }

std::vector<std::string> SkinFolder::names() const {
  std::vector<std::string> names{std::string(kHighContrast)};
  std::error_code ignored;
  if (!fs::is_directory(folder_, ignored)) return names;
  for (const fs::path& file : levelFilesIn(folder_, Depth::OneFolder, isPictureName))
    names.push_back(file.filename().string());
  return names;
}

SkinPicture SkinFolder::load(const std::string& name) const {
  return name == kHighContrast ? SkinPicture::highContrast() : readSkin(folder_ / name);
}

std::string SkinFolder::add(const fs::path& source, std::string_view bytes) const {
  decodeFile(source, bytes);
  std::error_code ignored;  // Writing the file reports it better.
  fs::create_directories(folder_, ignored);
  // Many skins come as "skin.png", in a folder that has their name.
  const std::string stem = equalsIgnoringCase(stemOf(source), "skin") && source.has_parent_path()
                               ? stemOf(source.parent_path())
                               : stemOf(source);
  for (int number = 1;; ++number) {
    std::string name =
        portableName(stem + (number > 1 ? fmt::format(" {}", number) : "") + endingOf(source));
    if (!fs::exists(folder_ / name, ignored)) {
      writeFileAtomically(folder_ / name, bytes);
      return name;
    }
    if (readFile(folder_ / name).bytes == bytes) return name;
  }
}

void SkinFolder::remove(const std::string& name) const {
  std::error_code error;
  fs::remove(folder_ / name, error);
  if (error)
    throw InputError((folder_ / name).string(), {0, "cannot remove it: " + error.message()});
}

}  // namespace nudge::ui
