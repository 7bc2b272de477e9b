#include "files/gathering.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "files/level_files.h"
#include "files/puzzles.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

bool mayHoldCollections(const fs::path& name) {
  return isPartOfCollection(name) || (isArchiveName(name) && !isHidden(name));
}

bool isReadable(const LevelRecord& level) { return level.setup->size().area() > 0; }

class Gatherer {
 public:
  Gatherer(const fs::path& root, const ReadAs& as, const TaskMonitor& monitor,
           const std::function<void(const Gathered&)>& take)
      : root_(root), as_(as), monitor_(monitor), take_(take) {}

  std::vector<std::string> run() && {
    const bool isFolder = isDirectory(root_);
    addAll(isFolder ? levelFilesIn(root_, Depth::AllBelow, mayHoldCollections, &problems_)
                    : std::vector{root_});
    if (foundAny_ || monitor_.budget.exhausted()) return std::move(problems_);
    if (isFolder && !problems_.empty())
      throw InputError(root_.string(), "no level could be read here; " + join(problems_, "; "));
    loadCollection(root_.string(), as_);  // It can say best what is wrong.
    throw InputError(root_.string(), "no level was found here");
  }

 private:
  // A file of one level, and the collection that it says it is from.
  struct Single {
    fs::path file;
    std::string collection;
    ArchivedFiles files;
  };

  // The files are in the order of play, so those of one folder follow one another.
  void addAll(std::vector<fs::path> files) {
    dropCompanions(files);
    total_ += files.size();
    std::vector<Single> singles;
    for (const fs::path& file : files) {
      if (monitor_.budget.exhausted()) return;
      monitor_.report(done_++, total_);
      if (!singles.empty() && singles.front().file.parent_path() != file.parent_path())
        addSingles(std::exchange(singles, {}));
      addFile(file, singles);
    }
    addSingles(std::move(singles));
  }

  void addFile(const fs::path& file, std::vector<Single>& singles) {
    ArchivedFiles files;
    Collection collection;
    std::optional<std::vector<fs::path>> packed;
    try {
      files[file] = bytesOf(file);
      if (file != root_ && isOtherFile(file, files[file])) return;
      packed = unpack(file, files[file]);
      if (!packed) {
        if (holdsLevels(file.filename())) addCompanions(file, files);
        collection = readLevelsOf(file, files);
      }
    } catch (const InputError& error) {
      problems_.push_back(error.problem().describe(file.string()));
    }
    if (packed) return addAll(*packed);
    if (std::ranges::none_of(collection.levels, isReadable)) return;
    if (collection.levels.size() > 1 || !holdsLevels(file.filename()))
      return add(std::move(collection), stemOf(file), file.parent_path(), std::move(files));
    const bool namesCollection = !collection.levels.front().title.empty();
    singles.push_back({file, namesCollection ? collection.title : "", std::move(files)});
  }

  Collection readLevelsOf(const fs::path& file, const ArchivedFiles& files) const {
    if (holdsLevels(file.filename())) return readGathered(file.parent_path(), files, as_);
    Collection collection =
        parseAsWritten(EncodedText(files.at(file), as_.encoding).text(), file.string(), as_.tiling);
    if (collection.levels.empty())
      throw InputError("it has no board, and no level file of its name is beside it");
    return collection;
  }

  // Returns its files, if the bytes are an archive.
  std::optional<std::vector<fs::path>> unpack(const fs::path& file, std::string_view bytes) {
    std::vector<std::string> damage;
    auto files = unpackArchive(bytes, isPartOfCollection, as_.encoding, &damage);
    if (!files) return std::nullopt;
    for (const std::string& fault : damage)
      problems_.push_back(Problem{0, fault}.describe(file.string()));
    std::vector<fs::path> inside;
    for (auto& [name, contents] : *files) {
      inside.push_back(file / name);
      archived_[file / name] = std::move(contents);
    }
    sortForPlay(inside);
    return inside;
  }

  std::string bytesOf(const fs::path& file) {
    auto packed = archived_.extract(file);
    return packed ? std::move(packed.mapped()) : readFile(file).bytes;
  }

  void addCompanions(const fs::path& file, ArchivedFiles& files) const {
    for (const Puzzle* puzzle : puzzles()) {
      for (const fs::path& beside : puzzle->companionsOf(file)) {
        if (archived_.contains(beside)) files[beside] = archived_.at(beside);
        if (isRegularFile(beside)) files[beside] = readFile(beside).bytes;
      }
    }
  }

  // Levels that name a collection go into that, and a long numbered series is one by itself.
  void addSingles(std::vector<Single> singles) {
    std::map<std::string, std::size_t> seriesLengths;
    for (const Single& single : singles) ++seriesLengths[seriesOf(single.file)];
    std::map<std::string, std::vector<Single>> byTitle;
    for (Single& single : singles) {
      const std::string series = seriesOf(single.file);
      const bool standsOut = seriesLengths.size() > 1 && seriesLengths[series] >= kShortestSeries;
      byTitle[standsOut && single.collection.empty() ? series : single.collection].push_back(
          std::move(single));
    }
    for (auto& [title, members] : byTitle) {
      const fs::path folder = members.front().file.parent_path();
      ArchivedFiles files;
      for (Single& member : members) files.merge(member.files);
      if (members.size() == 1) {
        Collection alone = readLevelsOf(members.front().file, files);
        add(std::move(alone), stemOf(members.front().file), folder, std::move(files));
      } else {
        Collection together = readGathered(folder, files, as_);
        add(std::move(together), title.empty() ? stemOf(folder) : title,
            title.empty() ? folder.parent_path() : folder, std::move(files));
      }
    }
  }

  void add(Collection collection, const std::string& title, const fs::path& folder,
           ArchivedFiles files) {
    if (collection.title.empty()) collection.title = title;
    std::ranges::copy(collection.warnings, std::back_inserter(problems_));
    if (!collection.encodingNotice.empty()) problems_.push_back(collection.encodingNotice);
    const fs::path group = folder.lexically_relative(root_.parent_path());
    const bool isInside = !group.empty() && !group.string().starts_with('.');
    foundAny_ = true;
    take_({std::move(collection), isInside ? decodeText(group.generic_string()) : "",
           std::move(files)});
  }

  const fs::path& root_;
  const ReadAs& as_;
  const TaskMonitor& monitor_;
  const std::function<void(const Gathered&)>& take_;
  ArchivedFiles archived_;
  std::vector<std::string> problems_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  bool foundAny_ = false;
};

}  // namespace

std::vector<std::string> gatherCollections(const fs::path& path, const ReadAs& as,
                                           const TaskMonitor& monitor,
                                           const std::function<void(const Gathered&)>& take) {
  const fs::path root = absoluteAddress(path.string());
  return Gatherer(root.has_filename() ? root : root.parent_path(), as, monitor, take).run();
}

}  // namespace nudge
