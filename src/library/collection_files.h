#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "play/puzzle.h"

namespace nudge {

// Where a collection is: a file, a folder, a built-in pack ("nudge:lessons.sok"), or the files of a
// folder that share the start of their names ("maps/gri*").
using Address = std::string;

inline constexpr std::string_view kBuiltInPrefix = "nudge:";

// The same collection under a name that works from any folder.
Address absoluteAddress(const Address& address);

// The collection has a title and at least one level. Throws InputError, naming the file.
Collection loadCollection(const Address& address, std::optional<Tiling> tiling = {});

// The same for text that is not a file; `name` stands for it in messages.
Collection parseCollection(std::string_view text, const std::string& name,
                           std::optional<Tiling> tiling = {});

// The same, but a collection that names no title is left without one.
Collection parseUntitled(std::string_view text, const std::string& name,
                         std::optional<Tiling> tiling);

// The text that saveCollection would write.
Written writeCollection(const Collection& collection, const std::filesystem::path& path,
                        bool runLength);

// Returns what the format could not hold. Throws InputError, leaving any old file as it was.
std::vector<std::string> saveCollection(const Collection& collection,
                                        const std::filesystem::path& path, bool runLength = false);

// One level as text for the clipboard.
std::string levelText(const LevelRecord& level);

// Whether saveCollection would make it a folder with a file for each level.
bool isFolderName(const std::filesystem::path& path);
// Whether the name has an ending that level files have.
bool isLevelFileName(const std::filesystem::path& path);

// "gri" for "gri0042.sok": what the numbered files of one series share.
std::string seriesOf(const std::filesystem::path& path);

// The level files of a folder, in natural order. Throws InputError.
std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder);

}  // namespace nudge
