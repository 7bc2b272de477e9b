#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/files.h"

// Writing that never leaves half a file. Each function throws InputError.
namespace nudge {

// Call before the work that is to fill the file. Finds out whether it could be written, and clears
// from its folder what saves left there that were killed.
void prepareToWrite(const std::filesystem::path& path);

// Replaces the file whole or not at all. Unless told otherwise, packs it if its name ends in ".gz".
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes,
                         std::optional<Packing> packing = {});

// The same, but a file that held anything else is first copied to its name with ".bak" added.
// Returns that path, if so.
std::optional<std::filesystem::path> writeKeepingBackup(const std::filesystem::path& path,
                                                        std::string_view bytes);

}  // namespace nudge
