#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/archives.h"
#include "puzzle/puzzle.h"

// Reading collections.
namespace nudge {

// Where a collection is: a file, an archive, a folder, a built-in pack ("nudge:lessons.sok"), or
// the files of a folder that share the start of their names ("maps/gri*").
using Address = std::string;

inline constexpr std::string_view kBuiltInPrefix = "nudge:";

// What the player has said about a collection's files.
struct ReadAs {
  // For levels that do not say.
  std::optional<Tiling> tiling;
  // As iconv names it. If not empty, it overrules a file, or those of a folder that are in doubt.
  std::string encoding;

  // As it is stored, which is empty for none.
  std::string_view tilingName() const { return tiling ? nameOf(*tiling) : ""; }
};

// The same collection under a name that works from any folder.
Address absoluteAddress(const Address& address);

// The collection has a title and at least one level. Throws InputError, naming the file.
Collection loadCollection(const Address& address, const ReadAs& as = {});

// Files that have been read already, by their paths, as one collection. `path` is their folder. It
// may have no title and no level.
Collection readGathered(const std::filesystem::path& path, ArchivedFiles files, const ReadAs& as);

// As loadCollection, for text that is not a file; `name` stands for it in messages.
Collection parseCollection(std::string_view text, const std::string& name,
                           std::optional<Tiling> tiling = {});

// Just what the text says, which may include no title and no level.
Collection parseAsWritten(std::string_view text, const std::string& name,
                          std::optional<Tiling> tiling);

// Adds the solutions that a file beside the collection's own has for its levels.
void addSolutionsBeside(const std::filesystem::path& path, Collection& collection,
                        const ReadAs& as);

// Level `index` of a file's collection, as a folder that holds the file shows it.
LevelRecord asInFolder(const Collection& file, std::size_t index, std::string_view fileTitle);

}  // namespace nudge
