#include "library/collection_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/files.h"
#include "base/resources.h"
#include "base/text.h"
#include "library/puzzles.h"
#include "library/unreadable_setup.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

Collection readAnyPuzzle(std::string_view text, const std::string& name,
                         std::optional<Tiling> tiling) {
  try {
    if (contains(text, '\0')) {
      throw InputError(Problem{lineAt(text, text.find('\0')), "this is not a text file"});
    }
    return puzzleFor(text).read(text, {name, tiling});
  } catch (const InputError& error) {
    throw InputError(name, error.problem());
  }
}

void requireLevels(const Collection& collection, const std::string& name) {
  if (collection.levels.empty()) throw InputError(name, {1, "no level was found here"});
  const auto unread = [](const LevelRecord& level) { return level.setup->size().area() == 0; };
  if (std::ranges::all_of(collection.levels, unread)) {
    const LevelRecord& first = collection.levels.front();
    throw InputError(first.file.empty() ? name : first.file, *first.setup->problem());
  }
}

void addSolutionsBeside(const fs::path& path, Collection& collection,
                        std::optional<Tiling> tiling) {
  if (collection.levels.empty()) return;
  const Puzzle& puzzle = puzzleOf(*collection.levels.front().setup);
  for (const fs::path& beside : puzzle.companionsOf(path)) {
    std::error_code ignored;
    if (!fs::is_regular_file(beside, ignored)) continue;
    try {
      puzzle.readCompanion(readTextFile(beside), {beside.string(), tiling}, collection);
    } catch (const InputError& error) {
      collection.warnings.push_back(error.problem().describe(beside.string()));
    }
    return;
  }
}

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

// One file a level, numbered so that they keep their order.
std::vector<std::string> saveAsFolder(Collection collection, const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError(folder.string(), {0, "cannot make the folder: " + error.message()});
  std::vector<std::string> losses = dropUnreadable(collection);
  for (std::size_t index = 0; index < collection.levels.size(); ++index) {
    LevelRecord level = collection.levels[index];
    level.author = collection.authorOf(level);
    const fs::path file =
        folder / fmt::format("{:03}{}", index + 1, puzzleOf(*level.setup).usualEnding());
    std::ranges::move(saveCollection({.levels = {level}}, file), std::back_inserter(losses));
  }
  return losses;
}

Collection loadFile(const fs::path& path, std::optional<Tiling> tiling) {
  Collection collection = readAnyPuzzle(readTextFile(path), path.string(), tiling);
  addSolutionsBeside(path, collection, tiling);
  return collection;
}

// In a folder, what a one-level file says of itself is about its level.
void addFile(Collection& folder, const fs::path& path, std::optional<Tiling> tiling) {
  Collection file;
  try {
    file = loadFile(path, tiling);
  } catch (const InputError& error) {
    file.levels.push_back({.setup = std::make_shared<UnreadableSetup>(error.problem())});
  }
  for (LevelRecord& level : file.levels) {
    level.file = path.string();
    level.author = file.authorOf(level);
    if (file.levels.size() == 1) {
      if (level.title.empty()) level.title = file.title.empty() ? stemOf(path) : file.title;
      if (!file.notes.empty()) appendLine(level.notes, file.notes);
    }
    folder.levels.push_back(std::move(level));
  }
  folder.warnings.insert(folder.warnings.end(), file.warnings.begin(), file.warnings.end());
}

// Whether it only holds solutions for other files.
bool isCompanion(const fs::path& file) {
  return std::ranges::any_of(puzzles(), [&](const Puzzle* puzzle) {
    return std::ranges::count(puzzle->companionsOf(file), file) > 0;
  });
}

Collection loadPath(const fs::path& path, std::optional<Tiling> tiling) {
  std::error_code ignored;
  const std::string name = path.filename().string();
  const bool isSeries = name.ends_with('*') && !fs::exists(path, ignored);
  if (!isSeries && !fs::is_directory(path, ignored)) return loadFile(path, tiling);

  Collection collection;
  for (const fs::path& file : levelFilesIn(isSeries ? path.parent_path() : path)) {
    if (!isCompanion(file) && (!isSeries || seriesOf(file) + '*' == name))
      addFile(collection, file, tiling);
  }
  return collection;
}

}  // namespace

Address absoluteAddress(const Address& address) {
  if (address.starts_with(kBuiltInPrefix)) return address;
  std::error_code failed;
  const fs::path path = fs::weakly_canonical(fs::absolute(address, failed), failed);
  return failed ? address : path.string();
}

Collection loadCollection(const Address& address, std::optional<Tiling> tiling) {
  if (address.starts_with(kBuiltInPrefix)) {
    return parseCollection(resource("levels/" + address.substr(kBuiltInPrefix.size())), address,
                           tiling);
  }
  Collection collection = loadPath(address, tiling);
  requireLevels(collection, address);
  if (collection.title.empty()) collection.title = stemOf(absoluteAddress(address));
  return collection;
}

Collection parseUntitled(std::string_view text, const std::string& name,
                         std::optional<Tiling> tiling) {
  Collection collection = readAnyPuzzle(text, name, tiling);
  requireLevels(collection, name);
  return collection;
}

Collection parseCollection(std::string_view text, const std::string& name,
                           std::optional<Tiling> tiling) {
  Collection collection = parseUntitled(text, name, tiling);
  if (collection.title.empty()) collection.title = name;
  return collection;
}

Written writeCollection(const Collection& collection, const fs::path& path, bool runLength) {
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
  try {
    if (readable.levels.empty()) throw InputError("there is no readable level to write");
    Written written =
        puzzleOf(*readable.levels.front().setup).write(readable, {endingOf(path), runLength});
    written.losses.insert(written.losses.end(), losses.begin(), losses.end());
    return written;
  } catch (const InputError& error) {
    throw InputError(path.string(), error.problem());
  }
}

std::vector<std::string> saveCollection(const Collection& collection, const fs::path& path,
                                        bool runLength) {
  if (isFolderName(path)) return saveAsFolder(collection, path);
  const Written written = writeCollection(collection, path, runLength);
  std::error_code ignored;
  const bool replaces = fs::exists(path, ignored);
  writeFileAtomically(path, written.text);
  if (written.companion.empty()) return written.losses;
  // One that was there without its level file is somebody else's.
  const fs::path beside = puzzleFor(written.text).companionsOf(path).front();
  if (replaces || !fs::exists(beside, ignored)) writeFileAtomically(beside, written.companion);
  return written.losses;
}

std::string levelText(const LevelRecord& level) {
  return puzzleOf(*level.setup).write({.levels = {level}}, {".txt"}).text;
}

bool isFolderName(const fs::path& path) {
  std::error_code ignored;
  return endingOf(path).empty() || fs::is_directory(path, ignored);
}

bool isLevelFileName(const fs::path& path) {
  constexpr std::array<std::string_view, 8> kEndings{".sok",  ".xsb", ".txt", ".slc",
                                                     ".json", ".hsb", ".tsb", ".osb"};
  return std::ranges::find(kEndings, endingOf(path)) != kEndings.end();
}

std::string seriesOf(const fs::path& path) {
  std::string stem = stemOf(path);
  while (!stem.empty() && isDigit(stem.back())) stem.pop_back();
  return stem;
}

std::vector<fs::path> levelFilesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    // The original collections number their files instead of giving them an ending: "screen.12".
    const std::string ending = endingOf(path);
    const bool numbered = ending.size() > 1 && consistsOf(ending, ".0123456789");
    const bool hidden = path.filename().string().starts_with('.');
    std::error_code ignored;
    if (!hidden && (isLevelFileName(path) || numbered) && entry->is_regular_file(ignored))
      files.push_back(path);
  }
  if (error) throw InputError(folder.string(), {0, "cannot read the folder: " + error.message()});
  std::ranges::sort(files, naturalLess,
                    [](const fs::path& path) -> std::string_view { return path.native(); });
  return files;
}

}  // namespace nudge
