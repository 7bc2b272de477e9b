#include "ui/app/picture_file.h"

#include <fstream>

#include "base/input_error.h"

namespace nudge::ui {
namespace {

using namespace std::string_view_literals;

// A PNG begins with its signature and its header, and other chunks may follow those.
constexpr std::size_t kPngHeaderBytes = 33;
constexpr std::string_view kDrawnByNudge = "\0\0\0\x0EtEXtSoftware\0Nudge\x4B\xCA\xA7\x4F"sv;

bool isStream(const std::filesystem::path& path) {
  std::error_code missing;
  return std::filesystem::is_other(path, missing);
}

void checkPictureEnding(const std::filesystem::path& path) {
  if (!endingOf(path).empty() && endingOf(path) != ".png")
    throw InputError(path.string(), {0, "the picture is a PNG, so its name has to end in .png"});
}

}  // namespace

void prepareForPicture(const std::filesystem::path& path) {
  if (isStream(path)) return;
  checkPictureEnding(path);
  prepareToWrite(path);
}

std::optional<std::filesystem::path> writePicture(const std::filesystem::path& path,
                                                  std::string png) {
  png.insert(kPngHeaderBytes, kDrawnByNudge);
  if (isStream(path)) {
    if (std::ofstream(path, std::ios::binary) << png << std::flush) return std::nullopt;
    throw InputError(path.string(), {0, "cannot write the picture"});
  }
  checkPictureEnding(path);
  if (!startOfFile(path, kPngHeaderBytes + kDrawnByNudge.size()).ends_with(kDrawnByNudge))
    return writeKeepingBackup(path, png);
  writeFileAtomically(path, png);
  return std::nullopt;
}

}  // namespace nudge::ui
