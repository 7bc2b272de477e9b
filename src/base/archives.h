#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace nudge {

// The bytes of each file, by its path inside the archive.
using ArchivedFiles = std::map<std::filesystem::path, std::string>;

// The `wanted` files of a zip, 7z, rar or tar archive, or nothing if the bytes are none of those.
// Throws InputError if it is damaged, or if those files together are beyond the limit for one.
std::optional<ArchivedFiles> unpackArchive(
    std::string_view bytes, const std::function<bool(const std::filesystem::path&)>& wanted);

bool isArchiveName(const std::filesystem::path& path);

}  // namespace nudge
