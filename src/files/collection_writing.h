#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/file_writing.h"
#include "puzzle/puzzle.h"

// Writing whole collections, in the format of a file's ending.
namespace nudge {

struct SaveReport {
  std::vector<std::string> losses;             // What the format could not hold.
  std::vector<std::filesystem::path> backups;  // Of the files that were written over.
  std::string contents;                        // In words, for a record.
};

// Whether saveCollection would make it a folder with a file for each level.
bool isFolderName(const std::filesystem::path& path);

// Throws InputError if saveCollection could not write there.
void prepareToSave(const std::filesystem::path& path);

// The text that saveCollection would write. The path gives `options` their ending.
Written writeCollection(const Collection& collection, const std::filesystem::path& path,
                        WriteOptions options = {});

// Throws InputError, leaving any old file as it was.
SaveReport saveCollection(const Collection& collection, const std::filesystem::path& path,
                          const WriteOptions& options = {});

// One level as text for the clipboard.
std::string levelText(const LevelRecord& level);

}  // namespace nudge
