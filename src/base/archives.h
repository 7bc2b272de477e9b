#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nudge {

// The bytes of each file, by its path inside the archive.
using ArchivedFiles = std::map<std::filesystem::path, std::string>;

// The `wanted` files of a zip, 7z, rar or tar archive, or nothing if the bytes are none of those.
// Of two with one name, the later is "NAME~2", and one whose name cannot be read is "entry N".
// A file without an ending is only unpacked if it is text.
//
// Names that do not say how they are encoded are in `encoding`, or without one in CP437 for zip and
// in UTF-8 for the others. `damage` gets a line for each fault, and the rest is still read.
//
// Throws InputError if the files together are beyond the limit for one, or if there is a fault and
// either no file is left or no `damage` was given.
std::optional<ArchivedFiles> unpackArchive(
    std::string_view bytes, const std::function<bool(const std::filesystem::path&)>& wanted,
    const std::string& encoding = {}, std::vector<std::string>* damage = nullptr);

bool isArchiveName(const std::filesystem::path& path);
// As with "level1", or "1. The hall".
bool hasNoEnding(const std::filesystem::path& path);

}  // namespace nudge
