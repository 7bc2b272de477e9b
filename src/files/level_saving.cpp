#include "files/level_saving.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/archives.h"
#include "base/encoding.h"
#include "base/file_writing.h"
#include "base/text.h"
#include "files/collection_writing.h"
#include "files/puzzles.h"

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

std::string unwrapped(const SavedGame& game) {
  std::string moves;
  for (const std::string_view word : words(game.moves)) moves.append(word).push_back(' ');
  return moves;
}

struct ChangedMeanwhile {};

// A level file that is open for a change. The formats have no strict grammar, so that a new line
// can alter how others are read. Each way of making the change is therefore read back and compared.
class LevelFile {
 public:
  LevelFile(std::string path, ReadAs as)
      : path_(std::move(path)),
        as_(std::move(as)),
        contents_(contentsToChange(path_)),
        file_(contents_ ? contents_->bytes : "", as_.encoding),
        collection_(parseAsWritten(file_.text(), path_, as_.tiling)) {}

  const Collection& collection() const { return collection_; }

  // Whether somebody else has changed something of the level that `edited` changes too.
  bool clashes(std::size_t index, const LevelRecord& edited, const LevelRecord& asRead) const {
    const LevelRecord& theirs = collection_.levels[index];
    const auto clashesIn = [&](std::string LevelRecord::*text) {
      return edited.*text != asRead.*text && !(theirs.*text).empty() &&
             theirs.*text != asRead.*text && theirs.*text != edited.*text;
    };
    return clashesIn(&LevelRecord::title) || clashesIn(&LevelRecord::author) ||
           (!gamesBeyond(theirs.games, asRead).empty() &&
            textOfTrimmed(theirs) != textOfTrimmed(edited));
  }

  void change(std::size_t index, const LevelRecord& edited, const LevelRecord& asRead) {
    change({{index, withChanges(index, edited, asRead)}});
  }

  void change(const std::map<std::size_t, LevelRecord>& changed) {
    Collection wanted = collection_;
    std::vector<LevelChange> changes;
    changes.reserve(changed.size());
    for (const auto& [index, after] : changed)
      changes.push_back({index, collection_.levels[index], wanted.levels[index] = after});
    blaming(path_, [&] {
      save(wanted, puzzleFor(file_.text()).waysToChange(file_.text(), options(), changes));
    });
  }

  void append(const Collection& added) {
    if (trim(file_.text()).empty()) return create(added);
    Collection wanted = collection_;
    for (LevelRecord level : added.levels) {
      if (level.author == collection_.author) level.author.clear();
      wanted.levels.push_back(std::move(level));
    }
    blaming(path_, [&] {
      const Puzzle& puzzle = puzzleFor(file_.text());
      if (&puzzle != &puzzleOf(*added.levels.front().setup))
        throw InputError(fmt::format("this file is for {}", puzzle.name()));
      for (LevelRecord& inner : puzzle.missingFrom(wanted.levels))
        wanted.levels.push_back(std::move(inner));
      const auto appended = std::span(wanted.levels).subspan(collection_.levels.size());
      save(wanted, puzzle.waysToAppend(file_.text(), options(), appended));
    });
  }

 private:
  static std::optional<FileContents> contentsToChange(const std::string& path) {
    if (isArchiveName(path)) throw InputError(path, "Nudge does not write into archives");
    prepareToWrite(path);
    return readFileIfThere(path);
  }

  ReadOptions options() const { return {path_, as_.tiling}; }

  void write(std::string_view bytes) const {
    if (!writeUnlessChanged(path_, bytes, contents_)) throw ChangedMeanwhile();
  }

  void create(const Collection& added) {
    const Written written = writeCollection(added, path_);
    if (!written.losses.empty()) throw InputError(path_, written.losses.front());
    Collection reread = parseAsWritten(written.text, path_, as_.tiling);
    if (reread.levels.size() < added.levels.size()) throw InputError(path_, kTooBare);
    write(written.text);
    collection_ = std::move(reread);
  }

  // The editor's level also has what it was lent by the file's name and heading, and by a file of
  // solutions. None of that is a change.
  LevelRecord withChanges(std::size_t index, const LevelRecord& edited,
                          const LevelRecord& asRead) const {
    LevelRecord level = collection_.levels[index];
    const LevelRecord shown = asInFolder(collection_, index, stemOf(path_));
    const bool isLentTitle = level.title.empty() && !shown.title.empty() &&
                             ("/" + edited.title).ends_with("/" + shown.title);
    if (!isLentTitle && edited.title != asRead.title) level.title = decodeText(edited.title);
    if (edited.author != shown.author && edited.author != asRead.author)
      level.author = decodeText(edited.author);
    const bool boardChanged = textOfTrimmed(level) != textOfTrimmed(edited);
    if (boardChanged) level.setup = edited.setup;

    Collection withSolutions = collection_;
    withSolutions.levels[index] = level;
    addSolutionsBeside(path_, withSolutions, as_);
    // A board that is turned takes its games along.
    std::map<std::pair<std::string, std::string>, std::string> turned;
    for (std::size_t i = 0; boardChanged && i < std::min(edited.games.size(), asRead.games.size());
         ++i) {
      if (asRead.games[i].title == edited.games[i].title)
        turned[{asRead.games[i].title, unwrapped(asRead.games[i])}] = edited.games[i].moves;
    }
    for (SavedGame& game : level.games) {
      if (const auto found = turned.find({game.title, unwrapped(game)}); found != turned.end())
        game.moves = found->second;
    }
    std::ranges::move(gamesBeyond(gamesBeyond(gamesBeyond(edited.games, asRead), level),
                                  withSolutions.levels[index]),
                      std::back_inserter(level.games));
    return level;
  }

  bool readsAs(const LevelRecord& read, const LevelRecord& wanted,
               const LevelRecord* before) const {
    // A lone level without a title may be given its file's name, and a rail level needs some name.
    const bool titled = read.title == wanted.title ||
                        (read.title.empty() && wanted.title == stemOf(path_)) ||
                        (before == nullptr && wanted.title.empty());
    const bool isUntouched = before != nullptr && before->setup == wanted.setup;
    if (before != nullptr && read.games.size() < before->games.size()) return false;
    return titled && read.author == wanted.author && gamesBeyond(wanted.games, read).empty() &&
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

  void save(const Collection& wanted, const std::vector<TextEdits>& ways) {
    bool anyIsFound = false;
    for (const TextEdits& edits : ways) {
      Collection read = parseAsWritten(edited(file_.text(), edits), path_, as_.tiling);
      anyIsFound = anyIsFound || read.levels.size() == wanted.levels.size();
      if (!readsAs(read, wanted)) continue;
      collection_ = std::move(read);
      return write(file_.bytesWith(edits));
    }
    throw InputError(anyIsFound ? "this file's format cannot hold the level as it is" : kTooBare);
  }

  std::string path_;
  ReadAs as_;
  std::optional<FileContents> contents_;
  EncodedText file_;
  Collection collection_;
};

// Starts over if the file changes between reading and writing it.
template <class Change>
auto changeFile(const std::string& path, const ReadAs& as, Change change) {
  constexpr int kAttempts = 20;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    try {
      LevelFile file(path, as);
      return change(file);
    } catch (const ChangedMeanwhile&) {
      continue;
    }
  }
  throw InputError(path, "cannot write: another program keeps changing the file");
}

// The number of levels if none has that board.
std::size_t indexIn(const Collection& collection, std::size_t likely, const std::string& board) {
  const auto matches = [&](const LevelRecord& level) {
    return !board.empty() && exactTextOf(level.setup) == board;
  };
  const auto& levels = collection.levels;
  if (likely < levels.size() && matches(levels[likely])) return likely;
  return std::ranges::find_if(levels, matches) - levels.begin();
}

}  // namespace

std::vector<SavedGame> gamesBeyond(std::span<const SavedGame> games, const LevelRecord& level) {
  std::set<std::string> own;
  for (const SavedGame& game : level.games) own.insert(unwrapped(game));
  std::vector<SavedGame> beyond;
  std::ranges::copy_if(games, std::back_inserter(beyond),
                       [&](const SavedGame& game) { return !own.contains(unwrapped(game)); });
  return beyond;
}

SavedLevel saveLevel(const LevelRecord& level, const LevelOrigin& origin) {
  return changeFile(origin.file, origin.readAs, [&](LevelFile& file) {
    const std::vector<LevelRecord>& levels = file.collection().levels;
    std::size_t index = indexIn(file.collection(), origin.index, origin.board);
    const bool isAdded =
        index == levels.size() || file.clashes(index, level, origin.asRead.value_or(levels[index]));
    if (isAdded) {
      index = levels.size();
      file.append({.title = stemOf(origin.file), .levels = {level}});
    } else {
      file.change(index, level, origin.asRead.value_or(levels[index]));
    }
    LevelRecord asRead = level;
    std::ranges::move(gamesBeyond(levels[index].games, level), std::back_inserter(asRead.games));
    return SavedLevel{{origin.file, origin.readAs, index, exactTextOf(levels[index].setup), asRead},
                      isAdded};
  });
}

void appendLevels(const Collection& added, const std::string& file, const ReadAs& as) {
  changeFile(file, as, [&](LevelFile& open) { open.append(added); });
}

std::vector<std::size_t> addGames(std::span<const NewGames> added, const std::string& file,
                                  const ReadAs& as) {
  return changeFile(file, as, [&](LevelFile& open) {
    const std::vector<LevelRecord>& levels = open.collection().levels;
    std::map<std::size_t, LevelRecord> changed;
    std::vector<std::size_t> gone;
    for (const NewGames& one : added) {
      const std::size_t index = indexIn(open.collection(), one.index, exactTextOf(one.setup));
      if (index == levels.size()) {
        gone.push_back(one.index);
        continue;
      }
      for (SavedGame& game : gamesBeyond(one.games, levels[index]))
        changed.try_emplace(index, levels[index]).first->second.games.push_back(std::move(game));
    }
    if (!changed.empty()) open.change(changed);
    return gone;
  });
}

}  // namespace nudge
