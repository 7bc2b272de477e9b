#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/files.h"

// Writing that never leaves half a file. Each function throws InputError.
namespace nudge {

// Refuses a name that this system would refuse, or would take for something other than a file.
void checkFileName(const std::filesystem::path& path);

// Call before the work that is to fill the file. Finds out whether it could be written, and clears
// from its folder what saves left there that were killed.
void prepareToWrite(const std::filesystem::path& path);

// Replaces the file whole or not at all. Packs it if its name ends in ".gz".
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

// Writes atomically, but only if the file still is as it was `read`, or is still missing if it was
// then. Returns whether it was. A file that was there stays packed or plain as it was.
[[nodiscard]] bool writeUnlessChanged(const std::filesystem::path& path, std::string_view bytes,
                                      const std::optional<FileContents>& read);

// Writes atomically, after copying a file that held anything else to its name with ".bak" added,
// which is returned. Whatever had that name before becomes ".bak-1", or the next free number.
std::optional<std::filesystem::path> writeKeepingBackup(const std::filesystem::path& path,
                                                        std::string_view bytes);

// The first of "STEM-1", "STEM-2" and so on that nothing is named.
std::filesystem::path firstFreeName(const std::filesystem::path& stem);

// Moves a file or a folder, in place of any file that has the name `to`.
void moveFile(const std::filesystem::path& from, const std::filesystem::path& to);

void makeFolder(const std::filesystem::path& path);

}  // namespace nudge
