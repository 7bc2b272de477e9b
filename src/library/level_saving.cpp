#include "library/level_saving.h"

#include <algorithm>
#include <chrono>

#include "base/files.h"
#include "base/text.h"
#include "library/puzzles.h"

namespace nudge {
namespace {

std::size_t indexIn(const Collection& collection, const LevelOrigin& origin) {
  const auto matches = [&](const LevelRecord& level) {
    return !origin.board.empty() && exactTextOf(level.setup) == origin.board;
  };
  const auto& levels = collection.levels;
  if (origin.index < levels.size() && matches(levels[origin.index])) return origin.index;
  return std::ranges::find_if(levels, matches) - levels.begin();
}

std::string draftKey(std::int64_t id) { return "draft " + std::to_string(id); }

}  // namespace

LevelOrigin saveLevel(const LevelRecord& level, const LevelOrigin& origin) {
  const std::string& file = origin.file;
  std::error_code ignored;
  const std::string old = std::filesystem::exists(file, ignored) ? readTextFile(file) : "";
  Collection collection =
      trim(old).empty() ? Collection{stemOf(file)} : parseUntitled(old, file, origin.tiling);
  const std::size_t index = indexIn(collection, origin);
  collection.levels.resize(std::max(collection.levels.size(), index + 1));
  collection.levels[index] = level;

  const Written written = writeCollection(collection, file, false);
  if (!written.losses.empty())
    throw InputError(file,
                     {0, written.losses.front() + "; save to a new " +
                             std::string(puzzleOf(*level.setup).usualEnding()) + " file instead"});
  const Collection reread = parseUntitled(written.text, file, origin.tiling);
  if (reread.levels.size() != collection.levels.size()) {
    throw InputError(
        file,
        {0,
         "this board is too bare to be found in the file again; give it walls and pieces first"});
  }
  writeFileAtomically(file, written.text);
  return {file, origin.tiling, index, exactTextOf(reread.levels[index].setup)};
}

std::int64_t StoredDraft::newId() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
             std::chrono::system_clock::now().time_since_epoch())
      .count();
}

void storeDraft(Store& store, const StoredDraft& draft) {
  store.write(draftKey(draft.id), [draft](Sqlite& database) {
    const LevelOrigin& origin = draft.origin;
    const Puzzle& puzzle = puzzleOf(*draft.level.setup);
    const std::string text =
        puzzle.write({.levels = {draft.level}}, {std::string(puzzle.exactEnding())}).text;
    database.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?)",
                 {draft.id, text, origin.file, origin.tiling ? nameOf(*origin.tiling) : "",
                  static_cast<std::int64_t>(origin.index), origin.board});
  });
}

void dropDraft(Store& store, std::int64_t id) {
  store.write(draftKey(id),
              [id](Sqlite& database) { database.run("DELETE FROM drafts WHERE id = ?", {id}); });
}

std::optional<StoredDraft> latestDraft(Store& store) {
  std::optional<StoredDraft> latest;
  store.read([&](Sqlite& database) {
    database.run("SELECT id, text, file, tiling, level, rows FROM drafts ORDER BY id", {},
                 [&](const Sqlite::Row& row) {
                   try {
                     latest = {row.number(0),
                               parseCollection(row.text(1), "draft").levels.front(),
                               {row.text(2), tilingNamed(row.text(3)),
                                static_cast<std::size_t>(row.number(4)), row.text(5)}};
                   } catch (const InputError&) {
                     // A draft of the empty board has nothing to recover.
                   }
                 });
  });
  return latest;
}

}  // namespace nudge
