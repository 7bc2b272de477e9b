#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/file_writing.h"

namespace nudge::ui {

// These work like prepareToWrite and writeKeepingBackup, and throw InputError. But the path may be
// a pipe or a device, and a picture that Nudge drew gets no backup, since it can be drawn again.
void prepareForPicture(const std::filesystem::path& path);
std::optional<std::filesystem::path> writePicture(const std::filesystem::path& path,
                                                  std::string png);

}  // namespace nudge::ui
