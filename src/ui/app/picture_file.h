#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/file_writing.h"

namespace nudge::ui {

// Both throw InputError. As prepareToWrite and writeKeepingBackup, but the path may be a pipe or a
// device, and an earlier picture gets no backup, since it can be drawn again.
void prepareForPicture(const std::filesystem::path& path);
std::optional<Backup> writePicture(const std::filesystem::path& path, std::string_view png);

}  // namespace nudge::ui
