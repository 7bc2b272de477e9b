#include "files/collection_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/archives.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/resources.h"
#include "base/text.h"
#include "files/level_files.h"
#include "files/puzzles.h"
#include "puzzle/allowance.h"
#include "system/files.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

// Stands in a folder's collection for a file that could not be read, so that the rest still plays.
class UnreadableSetup final : public Setup {
 public:
  explicit UnreadableSetup(Problem problem) : Setup(Summary{}), problem_(std::move(problem)) {}

  std::vector<std::string> rows() const override { return {}; }
  std::optional<Problem> problem() const override { return problem_; }
  std::string identity() const override { return {}; }
  std::unique_ptr<Game> start(PlayMode /*mode*/) const override { throw InputError(problem_); }

 private:
  Problem problem_;
};

void requireLevels(const Collection& collection, const std::string& name) {
  if (collection.levels.empty() && !collection.warnings.empty())
    throw InputError(name, "no level could be read here; " + join(collection.warnings, "; "));
  if (collection.levels.empty()) {
    throw InputError(name, {1,
                            "no level was found here; a board is drawn with the characters # for "
                            "walls, $ for crates, . for goals and @ for the pusher"});
  }
  const auto unread = [](const LevelRecord& level) { return level.setup->size().area() == 0; };
  if (std::ranges::all_of(collection.levels, unread)) {
    const LevelRecord& first = collection.levels.front();
    throw InputError(first.file.empty() ? name : first.file, *first.setup->problem());
  }
}

// Reads the files of one collection, from the disk or from an archive. A file in an archive has
// the path that it would have if the archive were a folder.
class CollectionReader {
 public:
  explicit CollectionReader(ReadAs as, ArchivedFiles files = {})
      : as_(std::move(as)), archived_(std::move(files)) {}

  Collection read(const fs::path& path) {
    Collection collection = readAnyKind(path);
    collection.warnings.insert(collection.warnings.begin(), passedOver_.begin(), passedOver_.end());
    return collection;
  }

  Collection readArchive(const fs::path& path) const {
    std::vector<fs::path> files;
    for (const auto& [file, bytes] : archived_) {
      if (holdsLevels(file.filename())) files.push_back(file);
    }
    sortForPlay(files);
    if (files.size() != 1) return readFolder(path, files);
    Collection only = readLevelFile(files.front(), bytesOf(files.front()), as_.encoding);
    for (LevelRecord& level : only.levels) level.file = files.front().string();
    return only;
  }

  void addSolutionsBeside(const fs::path& path, Collection& collection) const {
    if (collection.levels.empty()) return;
    const Puzzle& puzzle = puzzleOf(*collection.levels.front().setup);
    for (const fs::path& beside : puzzle.companionsOf(path)) {
      if (!exists(beside)) continue;
      try {
        const std::string bytes = bytesOf(beside);
        puzzle.readCompanion(EncodedText(bytes, encodingAmongOthers(bytes)).text(),
                             {beside.string(), as_.tiling}, collection);
      } catch (const InputError& error) {
        collection.warnings.push_back(error.problem().describe(beside.string()));
      }
      return;
    }
  }

 private:
  Collection readAnyKind(const fs::path& path) {
    const std::string name = path.filename().string();
    if (name.ends_with('*') && !pathExists(path)) {
      std::vector<fs::path> files = levelFilesIn(path.parent_path());
      std::erase_if(files, [&](const fs::path& file) { return seriesOf(file) + '*' != name; });
      return readFolder(path, withoutOtherFiles(std::move(files)));
    }
    if (isDirectory(path)) {
      return readFolder(
          path, withoutOtherFiles(levelFilesIn(path, Depth::AllBelow, holdsLevels, &passedOver_)));
    }

    std::string bytes = readFile(path).bytes;
    return unpack(path, bytes) ? readArchive(path)
                               : readLevelFile(path, std::move(bytes), as_.encoding);
  }

  std::vector<fs::path> withoutOtherFiles(std::vector<fs::path> files) {
    std::erase_if(files, [this](const fs::path& file) {
      try {
        return hasNoEnding(file) && isOtherFile(file, readFile(file).bytes);
      } catch (const InputError& error) {
        passedOver_.emplace_back(error.what());
        return true;
      }
    });
    return files;
  }

  bool exists(const fs::path& path) const {
    return archived_.contains(path) || isRegularFile(path);
  }

  std::string bytesOf(const fs::path& path) const {
    return archived_.contains(path) ? archived_.at(path) : readFile(path).bytes;
  }

  // Files that were gathered from many places come in many encodings, so that one choice for them
  // all is only for those that are in doubt.
  std::string encodingAmongOthers(const std::string& bytes) const {
    return as_.encoding.empty() || EncodedText(bytes).isCertain() ? "" : as_.encoding;
  }

  // Returns whether the bytes are an archive.
  bool unpack(const fs::path& path, std::string_view bytes) {
    std::vector<std::string> damage;
    auto files = blaming(path.string(), [&] {
      return unpackArchive(bytes, isPartOfCollection, as_.encoding, &damage);
    });
    if (!files) return false;
    for (auto& [name, contents] : *files) {
      if (!isOtherFile(name, contents)) archived_[path / name] = std::move(contents);
    }
    for (const std::string& fault : damage)
      passedOver_.push_back(Problem{0, fault}.describe(path.string()));
    return true;
  }

  Collection readLevelFile(const fs::path& path, std::string bytes,
                           const std::string& encoding) const {
    const EncodedText file(std::move(bytes), encoding);
    Collection collection = parseAsWritten(file.text(), path.string(), as_.tiling);
    if (const auto notice = file.notice())
      collection.encodingNotice = notice->describe(path.string());
    addSolutionsBeside(path, collection);
    return collection;
  }

  // The limits for one file hold for all of these together.
  Collection readFolder(const fs::path& path, const std::vector<fs::path>& files) const {
    const bool hasSeveralFolders =
        !files.empty() && files.front().parent_path() != files.back().parent_path();
    Collection folder;
    std::size_t totalBytes = 0;
    std::size_t totalCells = 0;
    Allowance allowance;
    for (const fs::path& name : files) {
      Collection file;
      try {
        std::string bytes = bytesOf(name);
        totalBytes += bytes.size();
        const std::string encoding = encodingAmongOthers(bytes);
        file = readLevelFile(name, std::move(bytes), encoding);
        for (LevelRecord& level : file.levels) level.fileEncoding = encoding;
      } catch (const InputError& error) {
        file.levels.push_back({.setup = std::make_shared<UnreadableSetup>(error.problem())});
      }
      blaming(path.string(), [&] {
        for (const LevelRecord& level : file.levels) {
          totalCells += level.setup->size().area();
          allowance.take(level);
        }
        const std::size_t most = limits::cellsFor(totalBytes);
        if (std::max(totalBytes, totalCells) > most)
          throw InputError(
              fmt::format("the files here come to more than the limit of {} MiB", most >> 20));
      });
      // Files in different folders often have the same name.
      const fs::path inside = name.lexically_relative(path).parent_path();
      addFile(
          folder, file, name,
          hasSeveralFolders && !inside.empty() ? decodeText(inside.generic_string()) + "/" : "");
    }
    return folder;
  }

  static void addFile(Collection& folder, const Collection& file, const fs::path& path,
                      const std::string& titlePrefix) {
    for (std::size_t index = 0; index < file.levels.size(); ++index) {
      folder.levels.push_back(asInFolder(file, index, titlePrefix + stemOf(path)));
      folder.levels.back().file = path.string();
    }
    const bool titleIsShown = file.levels.size() == 1 && file.levels.front().title.empty();
    if ((!file.title.empty() && !titleIsShown) || (!file.notes.empty() && file.levels.size() != 1))
      folder.unread.insert("the titles and notes of the separate files");
    if (!file.hiddenComments.empty()) appendLine(folder.hiddenComments, file.hiddenComments);
    folder.unread.insert(file.unread.begin(), file.unread.end());
    folder.warnings.insert(folder.warnings.end(), file.warnings.begin(), file.warnings.end());
    if (folder.encodingNotice.empty()) folder.encodingNotice = file.encodingNotice;
  }

  ReadAs as_;
  ArchivedFiles archived_;
  std::vector<std::string> passedOver_;
};

}  // namespace

Address absoluteAddress(const Address& address) {
  if (address.starts_with(kBuiltInPrefix)) return address;
  std::error_code failed;
  const fs::path path = realPath(asLocalPath(address), failed);
  return failed ? address : path.string();
}

Collection loadCollection(const Address& address, const ReadAs& as) {
  if (address.starts_with(kBuiltInPrefix)) {
    return parseCollection(resource("levels/" + address.substr(kBuiltInPrefix.size())), address,
                           as.tiling);
  }
  Collection collection = CollectionReader(as).read(asLocalPath(address));
  requireLevels(collection, address);
  if (collection.title.empty()) collection.title = stemOf(absoluteAddress(address));
  return collection;
}

Collection readGathered(const fs::path& path, ArchivedFiles files, const ReadAs& as) {
  return CollectionReader(as, std::move(files)).readArchive(path);
}

Collection parseAsWritten(std::string_view text, const std::string& name,
                          std::optional<Tiling> tiling) {
  return blaming(name, [&] {
    if (contains(text, '\0')) {
      throw InputError(lineAt(text, text.find('\0')), isArchiveName(name)
                                                          ? "the archive is damaged or cut short"
                                                          : "this is not a text file");
    }
    limits::countLines(text);
    Collection collection = puzzleFor(text).read(text, {name, tiling});
    Allowance allowance;
    for (const LevelRecord& level : collection.levels) allowance.take(level);
    return collection;
  });
}

Collection parseCollection(std::string_view text, const std::string& name,
                           std::optional<Tiling> tiling) {
  Collection collection = parseAsWritten(text, name, tiling);
  requireLevels(collection, name);
  if (collection.title.empty()) collection.title = name;
  return collection;
}

void addSolutionsBeside(const fs::path& path, Collection& collection, const ReadAs& as) {
  CollectionReader(as).addSolutionsBeside(path, collection);
}

// What a file of one level says of itself is about that level.
LevelRecord asInFolder(const Collection& file, std::size_t index, std::string_view fileTitle) {
  LevelRecord level = file.levels[index];
  level.author = file.authorOf(level);
  if (file.levels.size() > 1) return level;
  if (level.title.empty()) level.title = file.title.empty() ? fileTitle : file.title;
  if (!file.notes.empty()) appendLine(level.notes, file.notes);
  return level;
}

}  // namespace nudge
