#include "library/shelves/own_files.h"

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/file_writing.h"
#include "base/text.h"
#include "files/differences.h"
#include "files/level_files.h"
#include "files/puzzles.h"

namespace nudge {

namespace fs = std::filesystem;

OwnFile pastedFileOf(const Puzzle& puzzle) {
  return {fmt::format("pasted{}", puzzle.traits().usualEnding), "Pasted levels"};
}

OwnFile generatedFileOf(const Puzzle& puzzle) {
  return {fmt::format("generated-{}{}", puzzle.name(), puzzle.traits().usualEnding),
          "Generated levels"};
}

std::vector<CatalogueEntry> ownCollections(const fs::path& dataFolder) {
  std::vector<CatalogueEntry> entries;
  for (const Puzzle* puzzle : puzzles()) {
    for (const auto& [name, title] : {pastedFileOf(*puzzle), generatedFileOf(*puzzle)}) {
      if (pathExists(dataFolder / name))
        entries.push_back({absoluteAddress((dataFolder / name).string()),
                           title,
                           capitalised(puzzle->name()),
                           {},
                           std::string(puzzle->name())});
    }
  }
  return entries;
}

bool mergeOwnFile(const fs::path& dataFolder, const std::string& name, const std::string& bytes) {
  if (std::ranges::none_of(puzzles(), [&](const Puzzle* puzzle) {
        return name == pastedFileOf(*puzzle).name || name == generatedFileOf(*puzzle).name;
      }))
    throw InputError("Nudge keeps no file of that name");
  const std::string path = (dataFolder / name).string();
  const std::optional<FileContents> own = readFileIfThere(path);
  if (!own && writeUnlessChanged(path, bytes, std::nullopt)) return true;
  if (own && own->bytes == bytes) return false;

  const Collection given = parseCollection(EncodedText(bytes).text(), path);
  const Surplus gained = surplusOf(given, parseAsWritten(readTextFile(path), path, std::nullopt));
  Collection added{given.title};
  for (const std::size_t index : gained.levels) added.levels.push_back(given.levels[index]);
  if (!gained.games.empty()) addGames(gained.games, path, {});
  if (!added.levels.empty()) appendLevels(added, path, {});
  return !gained.games.empty() || !added.levels.empty();
}

}  // namespace nudge
