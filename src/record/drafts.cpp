#include "record/drafts.h"

#include <chrono>

#include "files/puzzles.h"

namespace nudge {
namespace {

std::string draftKey(std::int64_t id) { return "draft " + std::to_string(id); }

// The empty board leaves nothing to read.
std::optional<LevelRecord> levelInFileText(const std::string& text) try {
  return parseCollection(text, "draft").levels.front();
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

std::int64_t StoredDraft::newId() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
}

// The file stays empty. Each draft has one of its locks.
DraftClaim::DraftClaim(const Store& store, std::int64_t id)
    : locks_(store.folder() / "drafts.lock", WritableFile::Opening::Creating),
      granted_(locks_.tryLock(id)) {}

void storeDraft(Store& store, const StoredDraft& draft) {
  const auto save = [draft](Sqlite& database) {
    const LevelOrigin& origin = draft.origin;
    database.run(
        "INSERT OR REPLACE INTO drafts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, fingerprint(?2))",
        {draft.id, exactTextOf(draft.level), origin.file, origin.readAs.tilingName(),
         stored(origin.index), origin.board, origin.readAs.encoding,
         origin.asRead ? exactTextOf(*origin.asRead) : ""});
  };
  store.queue(Store::Worth::Made, save, draftKey(draft.id));
}

void dropDraft(Store& store, std::int64_t id) {
  const auto drop = [id](Sqlite& database) {
    database.run("DELETE FROM drafts WHERE id = ?", {id});
  };
  store.queue(Store::Worth::Convenience, drop, draftKey(id));
}

std::optional<StoredDraft> latestDraft(Store& store) {
  const auto found = store.tryRead([&](Sqlite& database) {
    std::optional<StoredDraft> latest;
    database.run(
        "SELECT id, text, file, tiling, level, rows, encoding, as_read FROM drafts ORDER BY id "
        "DESC",
        {}, [&](const Sqlite::Row& row) {
          if (latest || !DraftClaim(store, row.number(0)).granted()) return;
          const std::optional<LevelRecord> level = levelInFileText(row.text(1));
          if (!level) return;
          latest = {row.number(0),
                    *level,
                    {asLocalPath(row.text(2)),
                     {tilingNamed(row.text(3)), row.text(6)},
                     row.as<std::size_t>(4),
                     row.text(5),
                     levelInFileText(row.text(7))}};
        });
    return latest;
  });
  if (!found) throw RecordError("Your record cannot be read just now");
  return *found;
}

}  // namespace nudge
