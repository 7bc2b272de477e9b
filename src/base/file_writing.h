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

// Replaces the file whole or not at all. Unless told otherwise, packs it if its name ends in ".gz".
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes,
                         std::optional<Packing> packing = {});

struct Backup {
  std::filesystem::path path;
  bool replacesOlder = false;
};

// As above, but a file that held anything else is first copied to its name with ".bak" added.
std::optional<Backup> writeKeepingBackup(const std::filesystem::path& path, std::string_view bytes);

}  // namespace nudge
