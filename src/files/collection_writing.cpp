#include "files/collection_writing.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "files/puzzles.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

// Takes out what was no level of any puzzle, and says so.
std::vector<std::string> dropUnreadable(Collection& collection) {
  std::vector<std::string> losses;
  std::erase_if(collection.levels, [&](const LevelRecord& level) {
    const bool unreadable = level.setup->puzzleName().empty();
    if (unreadable) losses.push_back("left out " + level.setup->problem()->describe(level.file));
    return unreadable;
  });
  return losses;
}

void addLoss(SaveReport& report, const std::string& loss) {
  if (std::ranges::count(report.losses, loss) == 0) report.losses.push_back(loss);
}

void saveFile(const Collection& collection, const fs::path& path, const WriteOptions& options,
              SaveReport& report) {
  const auto write = [&report](const fs::path& file, std::string_view text) {
    if (const auto backup = writeKeepingBackup(file, text)) report.backups.push_back(*backup);
  };
  const Written written = writeCollection(collection, path, options);
  for (const std::string& loss : written.losses) addLoss(report, loss);
  const bool replaces = pathExists(path);
  write(path, written.text);
  if (written.companion.empty()) return;
  // A companion file that was there without its level file is somebody else's.
  const fs::path beside = puzzleFor(written.text).companionsOf(path).front();
  if (replaces || !pathExists(beside)) write(beside, written.companion);
}

// One file a level, numbered so that they keep their order.
void saveFolder(Collection collection, const fs::path& folder, const WriteOptions& options,
                SaveReport& report) {
  report.losses = dropUnreadable(collection);
  if (!collection.notes.empty() || !collection.hiddenComments.empty())
    report.losses.emplace_back("a folder cannot hold the notes and comments of a collection");
  if (!collection.title.empty() && collection.title != stemOf(folder))
    report.losses.emplace_back("a folder cannot hold the title of a collection");
  for (std::size_t index = 0; index < collection.levels.size(); ++index) {
    LevelRecord level = collection.levels[index];
    level.author = collection.authorOf(level);
    saveFile(
        {.levels = {level}},
        folder / fmt::format("{:03}{}", index + 1, puzzleOf(*level.setup).traits().usualEnding),
        options, report);
  }
}

}  // namespace

bool isFolderName(const fs::path& path) { return endingOf(path).empty() || isDirectory(path); }

void prepareToSave(const fs::path& path) {
  if (!isFolderName(path)) return prepareToWrite(path);
  makeFolder(path);
  prepareToWrite(path / "001");
}

Written writeCollection(const Collection& collection, const fs::path& path, WriteOptions options) {
  Collection readable = collection;
  std::vector<std::string> losses = dropUnreadable(readable);
  const std::string_view puzzle =
      readable.levels.empty() ? "" : readable.levels[0].setup->puzzleName();
  const std::size_t strangers = std::erase_if(readable.levels, [&](const LevelRecord& level) {
    return level.setup->puzzleName() != puzzle;
  });
  if (strangers > 0) {
    losses.push_back(fmt::format("this file is for {}, so it cannot hold {} of another puzzle",
                                 puzzle, counted(strangers, "level")));
  }
  return blaming(path.string(), [&] {
    if (readable.levels.empty()) throw InputError("there is no readable level to write");
    options.ending = endingOf(path);
    if (options.bare && (options.ending != ".json" || puzzle != "crates"))
      throw InputError("a bare board is a level of crates in a .json file");
    Written written = puzzleOf(*readable.levels.front().setup).write(readable, options);
    written.losses.insert(written.losses.end(), losses.begin(), losses.end());
    return written;
  });
}

SaveReport saveCollection(const Collection& collection, const fs::path& path,
                          const WriteOptions& options) {
  prepareToSave(path);
  SaveReport report;
  if (isFolderName(path)) {
    saveFolder(collection, path, options, report);
  } else {
    saveFile(collection, path, options, report);
  }
  for (const std::string& part : collection.unread)
    addLoss(report, fmt::format("left out {}, which Nudge does not read", part));
  return report;
}

std::string levelText(const LevelRecord& level) {
  return puzzleOf(*level.setup).write({.levels = {level}}, {".txt"}).text;
}

}  // namespace nudge
