#include "ui/app/picture_file.h"

#include <fstream>

#include "base/input_error.h"

namespace nudge::ui {
namespace {

bool isStream(const std::filesystem::path& path) {
  std::error_code missing;
  return std::filesystem::is_other(path, missing);
}

}  // namespace

void prepareForPicture(const std::filesystem::path& path) {
  if (!isStream(path)) prepareToWrite(path);
}

std::optional<Backup> writePicture(const std::filesystem::path& path, std::string_view png) {
  if (isStream(path)) {
    if (std::ofstream(path, std::ios::binary) << png << std::flush) return std::nullopt;
    throw InputError(path.string(), {0, "cannot write the picture"});
  }
  std::string signature(8, '\0');
  std::ifstream(path, std::ios::binary).read(signature.data(), std::ssize(signature));
  if (!png.starts_with(signature)) return writeKeepingBackup(path, png);
  writeFileAtomically(path, png);
  return std::nullopt;
}

}  // namespace nudge::ui
