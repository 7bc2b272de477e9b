#include "files/level_files.h"

#include <algorithm>
#include <set>

#include "base/archives.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "files/puzzles.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

// Whether it only holds solutions for other files.
bool isCompanion(const fs::path& file) {
  return std::ranges::any_of(puzzles(), [&](const Puzzle* puzzle) {
    return std::ranges::count(puzzle->companionsOf(withEnding(file, ".txt")), file) > 0;
  });
}

}  // namespace

bool isHidden(const fs::path& relative) {
  return std::any_of(relative.begin(), relative.end(),
                     [](const fs::path& part) { return part.string().starts_with('.'); });
}

bool isLevelFileName(const fs::path& path) {
  return std::ranges::any_of(puzzles(), [ending = endingOf(path)](const Puzzle* puzzle) {
    return std::ranges::count(puzzle->traits().endings, ending) > 0;
  });
}

bool isPartOfCollection(const fs::path& relative) {
  return holdsLevels(relative) || (!isHidden(relative) && isCompanion(relative));
}

bool holdsLevels(const fs::path& relative) {
  return (isLevelFileName(relative) || endsInNumber(relative) || hasNoEnding(relative)) &&
         !isHidden(relative) && !isCompanion(relative);
}

bool isOtherFile(const fs::path& path, std::string_view bytes) {
  if (!hasNoEnding(path)) return false;
  if (isBinary(bytes)) return true;
  try {
    const EncodedText file{std::string(bytes)};
    limits::countLines(file.text());
    const Puzzle& puzzle = puzzleFor(file.text());
    // Crates take any text, and a banner of '#' reads as a board that lacks its pieces.
    const auto showsItself = [&](const LevelRecord& level) {
      return &puzzle != puzzles().front() || level.setup->crateCount() > 0;
    };
    return std::ranges::none_of(puzzle.read(file.text(), {}).levels, showsItself);
  } catch (const InputError&) {
    return true;
  }
}

void dropCompanions(std::vector<fs::path>& files) {
  std::set<fs::path> companions;
  for (const fs::path& file : files) {
    if (!holdsLevels(file.filename())) continue;
    for (const Puzzle* puzzle : puzzles())
      std::ranges::copy(puzzle->companionsOf(file), std::inserter(companions, companions.end()));
  }
  std::erase_if(files, [&](const fs::path& file) { return companions.contains(file); });
}

std::string seriesOf(const fs::path& path) {
  std::string stem = stemOf(path);
  while (!stem.empty() && isDigit(stem.back())) stem.pop_back();
  return stem;
}

void sortForPlay(std::vector<fs::path>& files) {
  struct Named {
    std::string folder;
    std::string name;
    fs::path path;
  };
  std::vector<Named> named;
  named.reserve(files.size());
  for (fs::path& path : files)
    named.push_back(
        {path.parent_path().generic_string(), path.filename().string(), std::move(path)});
  std::ranges::sort(named, naturalLess, &Named::name);
  std::ranges::stable_sort(named, naturalLess, &Named::folder);
  std::ranges::transform(named, files.begin(), [](Named& file) { return std::move(file.path); });
}

std::vector<fs::path> levelFilesIn(const fs::path& folder, Depth depth,
                                   bool (*wanted)(const fs::path&),
                                   std::vector<std::string>* unreadable) {
  const auto tell = [unreadable](const InputError& failure) {
    if (unreadable != nullptr) unreadable->emplace_back(failure.what());
  };
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path name = entry->path().filename();
    std::error_code broken;
    if (wanted(name) && entry->is_regular_file(broken)) files.push_back(entry->path());
    if (broken) tell({entry->path().string(), {0, "cannot read it: " + broken.message()}});
    std::error_code ignored;
    // A link could lead in a circle.
    if (depth == Depth::OneFolder || isHidden(name) || !entry->is_directory(ignored) ||
        entry->is_symlink(ignored))
      continue;
    try {
      std::ranges::move(levelFilesIn(entry->path(), depth, wanted, unreadable),
                        std::back_inserter(files));
    } catch (const InputError& failure) {
      tell(failure);
    }
  }
  if (error) throw InputError(folder.string(), "cannot read the folder: " + error.message());
  sortForPlay(files);
  return files;
}

}  // namespace nudge
