#include "library/files/level_saving.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/archives.h"
#include "base/encoding.h"
#include "base/file_writing.h"
#include "base/text.h"
#include "library/files/collection_writing.h"
#include "library/files/puzzles.h"

namespace nudge {
namespace {

constexpr const char* kTooBare =
    "this board is too bare to be found in the file again; give it walls and pieces first";

// A change to a level is no change to the text of one that it lies in.
std::string ownTextOf(const std::shared_ptr<const Setup>& setup) {
  const Puzzle& puzzle = puzzleOf(*setup);
  return puzzle
      .write({.levels = {{.setup = setup}}},
             {.ending = std::string(puzzle.traits().exactEnding), .withSublevels = false})
      .text;
}

// Formats differ in how much empty floor they keep around a board.
std::string textOfTrimmed(const LevelRecord& level) {
  const Puzzle& puzzle = puzzleOf(*level.setup);
  try {
    return ownTextOf(puzzle.transform({.setup = level.setup}, {Transform::Kind::Trim}).setup);
  } catch (const InputError&) {
    return ownTextOf(level.setup);
  }
}

bool haveSameMoves(const SavedGame& a, const SavedGame& b) {
  return words(a.moves) == words(b.moves);
}

bool hasGame(const LevelRecord& level, const SavedGame& game) {
  return std::ranges::any_of(level.games,
                             [&](const SavedGame& own) { return haveSameMoves(own, game); });
}

// A level file that is open for a change. The formats have no strict grammar, so that a new line
// can alter how others are read. Each way of making the change is therefore read back and compared.
class LevelFile {
 public:
  LevelFile(std::string path, ReadAs as)
      : path_(std::move(path)),
        as_(std::move(as)),
        contents_(contentsOrEmpty(path_)),
        file_(contents_.bytes, as_.encoding),
        collection_(parseAsWritten(file_.text(), path_, as_.tiling)) {}

  const Collection& collection() const { return collection_; }

  void change(std::size_t index, const LevelRecord& edited) {
    Collection wanted = collection_;
    const LevelRecord& before = collection_.levels[index];
    const LevelRecord& after = wanted.levels[index] = withChanges(index, edited);
    save(wanted, [&] {
      return puzzleOf(*after.setup).waysToChange(file_.text(), options(), {index, before, after});
    });
  }

  void append(const Collection& added) {
    if (trim(file_.text()).empty()) return create(added);
    Collection wanted = collection_;
    for (LevelRecord level : added.levels) {
      if (level.author == collection_.author) level.author.clear();
      wanted.levels.push_back(std::move(level));
    }
    save(wanted, [&] {
      const Puzzle& puzzle = puzzleFor(file_.text());
      if (&puzzle != &puzzleOf(*added.levels.front().setup))
        throw InputError(fmt::format("this file is for {}", puzzle.name()));
      for (LevelRecord& inner : puzzle.missingFrom(wanted.levels))
        wanted.levels.push_back(std::move(inner));
      return puzzle.waysToAppend(file_.text(), options(),
                                 std::span(wanted.levels).subspan(collection_.levels.size()));
    });
  }

 private:
  static FileContents contentsOrEmpty(const std::string& path) {
    if (isArchiveName(path)) throw InputError(path, {0, "Nudge does not write into archives"});
    prepareToWrite(path);
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? readFile(path)
                                                  : FileContents{.packing = packingOf(path)};
  }

  ReadOptions options() const { return {path_, as_.tiling}; }

  void create(const Collection& added) {
    const Written written = writeCollection(added, path_);
    if (!written.losses.empty()) throw InputError(path_, {0, written.losses.front()});
    Collection reread = parseAsWritten(written.text, path_, as_.tiling);
    if (reread.levels.size() < added.levels.size()) throw InputError(path_, {0, kTooBare});
    writeFileAtomically(path_, written.text);
    collection_ = std::move(reread);
  }

  // The editor's level also has what it was lent by the file's name and heading, and by a file of
  // solutions. None of that is a change.
  LevelRecord withChanges(std::size_t index, const LevelRecord& edited) const {
    LevelRecord level = collection_.levels[index];
    const LevelRecord shown = asInFolder(collection_, index, stemOf(path_));
    const bool isLentTitle = level.title.empty() && !shown.title.empty() &&
                             ("/" + edited.title).ends_with("/" + shown.title);
    if (!isLentTitle) level.title = decodeText(edited.title);
    if (edited.author != shown.author) level.author = decodeText(edited.author);
    const bool boardChanged = textOfTrimmed(level) != textOfTrimmed(edited);
    if (boardChanged) level.setup = edited.setup;

    Collection withSolutions = collection_;
    withSolutions.levels[index] = level;
    addSolutionsBeside(path_, withSolutions, as_);
    const std::size_t gamesInFile = level.games.size();
    for (std::size_t i = 0; i < edited.games.size(); ++i) {
      const SavedGame& game = edited.games[i];
      // A board that is turned takes its games along.
      if (boardChanged && i < gamesInFile && level.games[i].title == game.title) {
        level.games[i].moves = game.moves;
      } else if (!hasGame(withSolutions.levels[index], game)) {
        level.games.push_back(game);
      }
    }
    return level;
  }

  bool readsAs(const LevelRecord& read, const LevelRecord& wanted,
               const LevelRecord* before) const {
    // A lone level without a title may be given its file's name, and a rail level needs some name.
    const bool titled = read.title == wanted.title ||
                        (read.title.empty() && wanted.title == stemOf(path_)) ||
                        (before == nullptr && wanted.title.empty());
    const auto isThere = [&](const SavedGame& game) { return hasGame(read, game); };
    const bool isUntouched = before != nullptr && before->setup == wanted.setup;
    return titled && read.author == wanted.author && std::ranges::all_of(wanted.games, isThere) &&
           (before == nullptr || read.notes == before->notes) &&
           (isUntouched ? ownTextOf(read.setup) == ownTextOf(wanted.setup)
                        : textOfTrimmed(read) == textOfTrimmed(wanted));
  }

  bool readsAs(const Collection& read, const Collection& wanted) const {
    if (read.levels.size() != wanted.levels.size()) return false;
    for (std::size_t i = 0; i < read.levels.size(); ++i) {
      const LevelRecord* before = i < collection_.levels.size() ? &collection_.levels[i] : nullptr;
      if (!readsAs(read.levels[i], wanted.levels[i], before)) return false;
    }
    return collection_.levels.empty() || std::tie(read.title, read.author, read.notes) ==
                                             std::tie(wanted.title, wanted.author, wanted.notes);
  }

  template <class Ways>
  std::string bytesFor(const Collection& wanted, Ways ways) {
    bool anyIsFound = false;
    for (const TextEdits& edits : ways()) {
      Collection read = parseAsWritten(edited(file_.text(), edits), path_, as_.tiling);
      anyIsFound = anyIsFound || read.levels.size() == wanted.levels.size();
      if (!readsAs(read, wanted)) continue;
      collection_ = std::move(read);
      return file_.bytesWith(edits);
    }
    throw InputError(anyIsFound ? "this file's format cannot hold the level as it is" : kTooBare);
  }

  template <class Ways>
  void save(const Collection& wanted, Ways ways) {
    try {
      writeFileAtomically(path_, bytesFor(wanted, ways), contents_.packing);
    } catch (const InputError& error) {
      throw InputError(path_, error.problem());
    }
  }

  std::string path_;
  ReadAs as_;
  FileContents contents_;
  EncodedText file_;
  Collection collection_;
};

std::size_t indexIn(const Collection& collection, const LevelOrigin& origin) {
  const auto matches = [&](const LevelRecord& level) {
    return !origin.board.empty() && exactTextOf(level.setup) == origin.board;
  };
  const auto& levels = collection.levels;
  if (origin.index < levels.size() && matches(levels[origin.index])) return origin.index;
  return std::ranges::find_if(levels, matches) - levels.begin();
}

}  // namespace

LevelOrigin saveLevel(const LevelRecord& level, const LevelOrigin& origin) {
  LevelFile file(origin.file, origin.readAs);
  const std::size_t index = indexIn(file.collection(), origin);
  if (index < file.collection().levels.size()) {
    file.change(index, level);
  } else {
    file.append({.title = stemOf(origin.file), .levels = {level}});
  }
  return {origin.file, origin.readAs, index, exactTextOf(file.collection().levels[index].setup)};
}

void appendLevels(const Collection& added, const std::string& file, const ReadAs& as) {
  LevelFile(file, as).append(added);
}

}  // namespace nudge
