#include "record/store/recovery.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/text.h"
#include "record/migrations/schema.h"
#include "record/sqlite/salvage.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

// A table, with the columns that its index repeats, and what the player would miss with its rows.
struct RecordTable {
  std::string_view name;
  std::string_view index;
  std::string_view key;
  std::string_view contents;
};

// A table comes after those that it refers to.
constexpr std::array<RecordTable, 13> kRecordTables{{
    {"levels", "sqlite_autoindex_levels_1", "id, identity", "levels' timers and rotations"},
    {"solutions", "solutions_of_level", "id, level", "solutions"},
    {"histories", "sqlite_autoindex_histories_1", "level, reversed", "lines"},
    {"stretches", "sqlite_autoindex_stretches_1", "history, id", "lines"},
    {"lines", "", "", "lines"},
    {"snapshots", "sqlite_autoindex_snapshots_1", "level, name", "lines"},
    {"known_moves", "", "", "known moves"},
    {"drafts", "", "", "unsaved levels"},
    {"unfiled_levels", "", "", "unsaved levels"},
    {"places", "sqlite_autoindex_places_1", "address", "places in collections"},
    {"settings", "sqlite_autoindex_settings_1", "name", "settings"},
    {"collections", "", "", "level files"},
    {"collection_files", "sqlite_autoindex_collection_files_1", "collection, name", "level files"},
}};

// Returns whether the damage let `work` come to its end.
bool survives(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const DatabaseError&) {
    return false;
  }
}

// The header's version may be damaged too, so the one is taken that the most rows fit.
Sqlite salvageRecord(const fs::path& file) {
  const PageScan pages(file);
  std::vector<std::int64_t> versions;
  const std::int64_t stated = pages.versionInHeader();
  if (stated >= 1 && stated <= kRecordVersion) versions.push_back(stated);
  Sqlite original(file);
  const bool isRight = !versions.empty() && survives([&] {
    Sqlite expected = emptyRecord(stated);
    if (!haveSameTables(original, expected)) throw DatabaseError::damaged();
  });
  for (std::int64_t version = kRecordVersion; version >= 1 && !isRight; --version)
    versions.push_back(version);

  std::optional<Sqlite> best;
  std::size_t most = 0;
  for (const std::int64_t version : versions) {
    Sqlite record = emptyRecord(version);
    // There were no exports before that, and snapshots had the columns that their files have.
    if (version >= kFirstVersionWithLines) addFileTables(record);
    const std::size_t fitted = salvageRows(pages, record);
    if (best && fitted <= most) continue;
    best.emplace(std::move(record));
    most = fitted;
  }
  return std::move(*best);
}

class Recovery {
 public:
  explicit Recovery(const fs::path& file) : record_(salvageRecord(file)), original_(file) {
    addFileTables(record_);
    bool isExport = count("collections") + count("collection_files") > 0;
    survives([&] { isExport = isExport || original_.hasTable("collections"); });
    if (!isExport) record_.runScript("DROP TABLE collections; DROP TABLE collection_files;");
    for (const std::string& rows : garbledRowsOf(record_)) record_.run("DELETE FROM " + rows);
    for (const RecordTable& table : kRecordTables) {
      if (record_.hasTable(table.name) && !isWhole(table)) incomplete_.insert(table.name);
    }
    // Without checksums, a level may have a wrong byte in its board, and so not be found again.
    if (incomplete_.contains("levels") && record_.number("SELECT count(*) FROM levels") > 0 &&
        record_.version() < kFirstVersionWithChecksums)
      incomplete_.insert({"solutions", "histories"});
    // Before there were lines, a migration needs the levels at once.
    if (record_.version() < kFirstVersionWithLines) takeParentsFromIndexes();
    migrate(record_);
    addChecksums(record_);
  }

  // Rows keep their numbers for good, so those of a copy fit in as they are.
  bool fillFrom(const RecordCopy& copy) {
    if (incomplete_.empty()) return true;
    record_.run("ATTACH ':memory:' AS copy");
    try {
      record_.fillFrom(soundCopyOf(copy.path), "copy");
      if (!isOfAnotherRecord()) {
        record_.transaction([this] { copyMissingRows(); });
        copyDate_ = copy.date;
      }
    } catch (const DatabaseError&) {
      // An older one may do.
    }
    record_.run("DETACH copy");
    return copyDate_.has_value();
  }

  Recovered finish() && {
    takeParentsFromIndexes();
    dropOrphans();
    if (incomplete_.contains("lines") || incomplete_.contains("stretches")) giveLinesToLooseMoves();
    addChecksums(record_);
    record_.run("DELETE FROM settings WHERE name = ?", {kIncarnationSetting});
    const bool isEmpty = count("solutions") + count("lines") == 0 &&
                         (!record_.hasTable("collections") || count("collection_files") == 0);
    std::string text = account();
    return {std::move(record_), std::move(text), isEmpty};
  }

 private:
  std::size_t count(std::string_view table) {
    return record_.number(fmt::format("SELECT count(*) FROM main.{}", table));
  }

  // A table is whole if every row is there that it or else its index can vouch for.
  bool isWhole(const RecordTable& table) {
    bool isVouchedFor = false;
    bool hasAll = true;
    survives([&] {
      if (!original_.passesIntegrityCheck(table.name)) return;
      hasAll = original_.number(fmt::format("SELECT count(*) FROM {}", table.name)) <=
               stored(count(table.name));
      isVouchedFor = true;
    });
    if (isVouchedFor || table.index.empty()) return isVouchedFor && hasAll;
    const auto keysIn = [&](Sqlite& database, const std::string& from) {
      std::set<std::int64_t> keys;
      database.run(fmt::format("SELECT fingerprint({}) FROM {} {}", table.key, table.name, from),
                   {}, [&](const Sqlite::Row& row) { keys.insert(row.number(0)); });
      return keys;
    };
    // An index that is out of order may lack rows itself, and then the table has to agree.
    const auto agrees = [&](const std::string& from) {
      std::optional<bool> same;
      survives([&] { same = std::ranges::includes(keysIn(record_, ""), keysIn(original_, from)); });
      return same;
    };
    const std::optional<bool> byIndex = agrees(fmt::format("INDEXED BY {}", table.index));
    const std::optional<bool> byTable = agrees("NOT INDEXED");
    return (byIndex || byTable) && byIndex.value_or(true) && byTable.value_or(true);
  }

  bool isOfAnotherRecord() {
    return record_.number(
               "SELECT count(*) FROM main.levels a JOIN copy.levels b ON a.id = b.id OR a.identity "
               "= b.identity WHERE a.id <> b.id OR a.identity <> b.identity") > 0;
  }

  void copyMissingRows() {
    for (const std::string_view table : incomplete_) {
      if (record_.number("SELECT 1 FROM copy.sqlite_master WHERE name = ?", {table}) == 0) continue;
      // A line that has gone on since is there already.
      record_.run(fmt::format(
          "INSERT OR IGNORE INTO main.{0} SELECT * FROM copy.{0} old {1}", table,
          table == "lines"
              ? "WHERE (history, number) NOT IN (SELECT history, number FROM main.lines)"
              : ""));
    }
    // A line whose last moves are lost goes back to what it was.
    if (incomplete_.contains("stretches"))
      record_.run(
          "INSERT OR IGNORE INTO main.lines SELECT * FROM copy.lines WHERE (history, number) IN "
          "(SELECT history, number FROM main.lines WHERE stretch <> 0 AND (history, stretch) NOT "
          "IN (SELECT history, id FROM main.stretches))");
  }

  // All other rows hang on these two tables, and their indexes repeat what matters of them.
  void takeParentsFromIndexes() {
    survives([this] {
      if (!incomplete_.contains("levels")) return;
      original_.run("SELECT id, identity FROM levels INDEXED BY sqlite_autoindex_levels_1", {},
                    [this](const Sqlite::Row& row) {
                      record_.run("INSERT OR IGNORE INTO levels (id, identity) VALUES (?, ?)",
                                  {row.number(0), row.text(1)});
                    });
    });
    survives([this] {
      if (!incomplete_.contains("histories")) return;
      original_.run(
          "SELECT id, level, reversed FROM histories INDEXED BY sqlite_autoindex_histories_1", {},
          [this](const Sqlite::Row& row) {
            record_.run("INSERT OR IGNORE INTO histories (id, level, reversed) VALUES (?, ?, ?)",
                        {row.number(0), row.number(1), row.number(2)});
          });
    });
  }

  void dropOrphans() {
    const auto drop = [this](std::string_view table, std::string_view unless) {
      record_.run(fmt::format("DELETE FROM {} WHERE NOT ({})", table, unless));
      if (record_.number("SELECT changes()") > 0) incomplete_.insert(table);
    };
    for (const char* table : {"solutions", "histories"})
      drop(table, "level IN (SELECT id FROM levels)");
    for (const char* table : {"stretches", "lines", "known_moves"})
      drop(table, "history IN (SELECT id FROM histories)");
    drop("stretches",
         "rowid IN (WITH RECURSIVE joined (row, history, id) AS (SELECT rowid, history, id FROM "
         "stretches WHERE parent = 0 UNION SELECT s.rowid, s.history, s.id FROM joined j JOIN "
         "stretches s ON s.history = j.history AND s.parent = j.id) SELECT row FROM joined)");
    drop("lines", "stretch = 0 OR (history, stretch) IN (SELECT history, id FROM stretches)");
  }

  // Nothing says any more whether a hint was seen on them, so they earn no star.
  void giveLinesToLooseMoves() {
    record_.run(
        "INSERT OR IGNORE INTO lines SELECT history, 1, id, -1, '', 0, 1, 0, 0, 0, NULL FROM "
        "stretches WHERE (history, id) NOT IN (SELECT history, parent FROM stretches UNION SELECT "
        "history, stretch FROM lines)");
  }

  // The index has the checksum of every solution that there was. Nothing if it cannot tell.
  std::optional<std::size_t> countLostSolutions() {
    std::size_t lost = 0;
    const bool isKnown = survives([&] {
      original_.run("SELECT level, checksum FROM solutions INDEXED BY solutions_of_level", {},
                    [&](const Sqlite::Row& row) {
                      lost +=
                          record_.number("SELECT 1 FROM solutions WHERE level = ? AND checksum = ?",
                                         {row.number(0), row.number(1)}) == 0;
                    });
    });
    return isKnown ? std::optional(lost) : std::nullopt;
  }

  std::string account() {
    const std::string text =
        fmt::format("{} and {} of play were recovered", counted(count("solutions"), "solution"),
                    counted(count("lines"), "line"));
    const auto lost = incomplete_.contains("solutions") ? countLostSolutions() : std::nullopt;
    std::vector<std::string> missed;
    if (lost) incomplete_.erase("solutions");
    if (lost > 0) missed.push_back(fmt::format("{} of the solutions", *lost));
    for (const RecordTable& table : kRecordTables) {
      if (incomplete_.contains(table.name) && std::ranges::count(missed, table.contents) == 0)
        missed.emplace_back(table.contents);
    }
    if (missed.empty()) return text + ", and nothing is lost.";
    if (!copyDate_)
      return fmt::format("{}.\nSome of these may be lost: {}.", text, join(missed, ", "));
    return fmt::format(
        "{}, with all that is in the last automatic copy ({}).\nOf what came after that, these may "
        "be lost: {}.",
        text, *copyDate_, join(missed, ", "));
  }

  Sqlite record_;
  Sqlite original_;
  std::set<std::string_view> incomplete_;  // Tables that have lost rows, or may have.
  std::optional<std::string> copyDate_;
};

}  // namespace

Sqlite soundCopyOf(const fs::path& file, Sqlite::BusyTimeout busyTimeout) {
  Sqlite copy = Sqlite::copyOf(file, busyTimeout);
  requireSound(copy);
  migrate(copy);
  return copy;
}

Recovered recover(const fs::path& damaged, std::span<const RecordCopy> copies) {
  Recovery recovery(damaged);
  for (const RecordCopy& copy : copies) {
    if (recovery.fillFrom(copy)) break;
  }
  return std::move(recovery).finish();
}

}  // namespace nudge
