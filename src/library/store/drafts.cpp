#include "library/store/drafts.h"

#include <chrono>

#include "library/files/puzzles.h"

namespace nudge {
namespace {

std::string draftKey(std::int64_t id) { return "draft " + std::to_string(id); }

}  // namespace

std::int64_t StoredDraft::newId() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
             std::chrono::system_clock::now().time_since_epoch())
      .count();
}

// The file stays empty. Each draft has one of its locks.
DraftClaim::DraftClaim(const Store& store, std::int64_t id)
    : locks_(store.folder() / "drafts.lock", WritableFile::Opening::Creating),
      granted_(locks_.tryLock(id)) {}

void storeDraft(Store& store, const StoredDraft& draft) {
  store.write(draftKey(draft.id), [draft](Sqlite& database) {
    const LevelOrigin& origin = draft.origin;
    const Puzzle& puzzle = puzzleOf(*draft.level.setup);
    const std::string text =
        puzzle.write({.levels = {draft.level}}, {std::string(puzzle.traits().exactEnding)}).text;
    const std::optional<Tiling> tiling = origin.readAs.tiling;
    database.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {draft.id, text, origin.file, tiling ? nameOf(*tiling) : "",
                  static_cast<std::int64_t>(origin.index), origin.board, origin.readAs.encoding});
  });
}

void dropDraft(Store& store, std::int64_t id) {
  store.write(draftKey(id),
              [id](Sqlite& database) { database.run("DELETE FROM drafts WHERE id = ?", {id}); });
}

std::optional<StoredDraft> latestDraft(Store& store) {
  std::optional<StoredDraft> latest;
  const auto consider = [&](const Sqlite::Row& row) {
    if (latest || !DraftClaim(store, row.number(0)).granted()) return;
    try {
      latest = {row.number(0),
                parseCollection(row.text(1), "draft").levels.front(),
                {asLocalPath(row.text(2)),
                 {tilingNamed(row.text(3)), row.text(6)},
                 static_cast<std::size_t>(row.number(4)),
                 row.text(5)}};
    } catch (const InputError&) {
      // A draft of the empty board has nothing to recover.
    }
  };
  store.read([&](Sqlite& database) {
    database.run(
        "SELECT id, text, file, tiling, level, rows, encoding FROM drafts ORDER BY id DESC", {},
        consider);
  });
  return latest;
}

}  // namespace nudge
