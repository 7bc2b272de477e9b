#include "record/migrations/schema.h"

#include <fmt/core.h>

#include <array>

#include "record/migrations/attempts_migration.h"

namespace nudge {
namespace {

// Entry n takes the schema from version n to n + 1. Released entries never change.
constexpr std::array<std::string_view, kRecordVersion> kMigrations{R"(
CREATE TABLE levels (
  id INTEGER PRIMARY KEY,
  identity TEXT NOT NULL UNIQUE);
CREATE TABLE histories (
  level INTEGER NOT NULL REFERENCES levels,
  reversed INTEGER NOT NULL,
  attempts TEXT NOT NULL,      -- a line each: the moves, then the length of each plan
  attempt INTEGER NOT NULL,
  cursor INTEGER NOT NULL,
  writer INTEGER NOT NULL,     -- these two tell a window that another has written since it read
  revision INTEGER NOT NULL,
  PRIMARY KEY (level, reversed));
CREATE TABLE solutions (
  level INTEGER NOT NULL REFERENCES levels,
  fewest TEXT NOT NULL,        -- 'moves' or 'pushes'
  moves INTEGER NOT NULL,
  pushes INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (level, fewest));
CREATE TABLE snapshots (
  level INTEGER NOT NULL REFERENCES levels,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (level, name));
CREATE TABLE places (
  address TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  level INTEGER NOT NULL,
  reversed INTEGER NOT NULL,
  tiling TEXT NOT NULL,        -- the player's correction, or ''
  visit INTEGER NOT NULL);
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY,      -- when it was begun
  text TEXT NOT NULL,          -- the level, as a file of its puzzle
  file TEXT NOT NULL,          -- the rest is where it came from, if anywhere
  tiling TEXT NOT NULL,
  level INTEGER NOT NULL,
  rows TEXT NOT NULL);
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL);
)",
                                                                   R"(
-- Numbers of Help, where 5 is Unknown. A line of histories.attempts may now go on with a digit for
-- the help of each plan, and "h" if a hint was seen.
ALTER TABLE solutions ADD COLUMN help INTEGER NOT NULL DEFAULT 5;
ALTER TABLE levels ADD COLUMN least_help INTEGER;   -- of any win
)",
                                                                   R"(
-- The numbers of Help go on with 7 and 8, and are no longer in order of size.
-- A star now takes less help than it did, but one that has been earned stays.
ALTER TABLE levels ADD COLUMN early_star INTEGER NOT NULL DEFAULT 0;
UPDATE levels SET early_star = 1 WHERE least_help <= 4;
-- A line each: two places, the context, and the attempt and move where it was first made.
ALTER TABLE histories ADD COLUMN known_moves TEXT NOT NULL DEFAULT '';
-- Each puzzle has a setting of its own for help.
INSERT OR REPLACE INTO settings
  SELECT 'help ' || column1, value FROM settings, (VALUES ('crates'), ('ice'), ('rails'))
  WHERE name = 'help';
DELETE FROM settings WHERE name = 'help';
)",
                                                                   R"(
-- The player's choice of an encoding for the file, as iconv names it, or ''.
ALTER TABLE places ADD COLUMN encoding TEXT NOT NULL DEFAULT '';
ALTER TABLE drafts ADD COLUMN encoding TEXT NOT NULL DEFAULT '';
)",
                                                                   R"(
-- Histories become trees. migrateAttempts() empties these two tables into the next four.
ALTER TABLE histories RENAME TO old_histories;
ALTER TABLE snapshots RENAME TO old_snapshots;
CREATE TABLE histories (
  id INTEGER PRIMARY KEY,
  level INTEGER NOT NULL REFERENCES levels,
  reversed INTEGER NOT NULL,
  line INTEGER NOT NULL DEFAULT 0,      -- these two are of the present line
  stretch INTEGER NOT NULL DEFAULT 0,
  cursor INTEGER NOT NULL DEFAULT 0,
  UNIQUE (level, reversed));
CREATE TABLE stretches (
  history INTEGER NOT NULL REFERENCES histories,
  id INTEGER NOT NULL,                  -- a fingerprint of the rest
  parent INTEGER NOT NULL,              -- 0 for none
  first_move INTEGER NOT NULL,          -- how many moves come before it
  plans TEXT NOT NULL,
  helps TEXT NOT NULL,
  moves TEXT NOT NULL,
  PRIMARY KEY (history, id));
CREATE TABLE lines (
  history INTEGER NOT NULL REFERENCES histories,
  number INTEGER NOT NULL,
  stretch INTEGER NOT NULL,             -- its last one, or 0
  length INTEGER NOT NULL,              -- in moves; -1 for up to the end of that stretch
  name TEXT NOT NULL,
  bookmark INTEGER NOT NULL,
  hinted INTEGER NOT NULL,
  restart_line INTEGER NOT NULL,        -- 0 unless it began with a restart
  restart_move INTEGER NOT NULL,
  settled_win INTEGER NOT NULL,
  PRIMARY KEY (history, number, stretch, length, name)) WITHOUT ROWID;
CREATE TABLE known_moves (
  history INTEGER NOT NULL REFERENCES histories,
  from_x INTEGER NOT NULL,
  from_y INTEGER NOT NULL,
  to_x INTEGER NOT NULL,
  to_y INTEGER NOT NULL,
  context INTEGER NOT NULL,
  line INTEGER NOT NULL,                -- these two say where it was first made
  move INTEGER NOT NULL,
  PRIMARY KEY (history, from_x, from_y, to_x, to_y, context)) WITHOUT ROWID;

-- Every solution is kept, and no longer just the best by moves and by pushes.
ALTER TABLE solutions RENAME TO old_solutions;
CREATE TABLE solutions (
  id INTEGER PRIMARY KEY,
  level INTEGER NOT NULL REFERENCES levels,
  origin TEXT NOT NULL,
  moves INTEGER NOT NULL,
  pushes INTEGER NOT NULL,
  help INTEGER NOT NULL DEFAULT 5,
  early_star INTEGER NOT NULL DEFAULT 0,
  proved_best INTEGER NOT NULL DEFAULT 0,   -- a bit for each metric
  name TEXT NOT NULL DEFAULT '',
  collection TEXT NOT NULL DEFAULT '',      -- these two say where it was won
  caption TEXT NOT NULL DEFAULT '',
  text TEXT NOT NULL);
CREATE INDEX solutions_of_level ON solutions (level);
-- The optimiser's results were snapshots with such names. One that had been viewed was taken for
-- the player's own as well, and stays so, since it took the place of the win that it was made from.
INSERT INTO solutions (level, origin, moves, pushes, help, early_star, text)
  SELECT level, 'played', moves, pushes, help, early_star OR coalesce(least_help, 5) IN (0, 1, 2, 7), text
  FROM old_solutions JOIN levels ON id = level GROUP BY level, text ORDER BY level, min(fewest);
INSERT INTO solutions (level, origin, moves, pushes, name, text)
  SELECT level, 'optimiser', CAST(substr(name, 14) AS INTEGER),
         CASE instr(name, '/') WHEN 0 THEN 0 ELSE CAST(substr(name, instr(name, '/') + 1) AS INTEGER) END,
         name, text
  FROM old_snapshots WHERE name GLOB 'Shortened to [0-9]*' AND name NOT GLOB 'Shortened to *[^0-9/]*';
DELETE FROM old_snapshots WHERE name GLOB 'Shortened to [0-9]*' AND name NOT GLOB 'Shortened to *[^0-9/]*';
DROP TABLE old_solutions;
ALTER TABLE levels DROP COLUMN least_help;
ALTER TABLE levels DROP COLUMN early_star;

-- Whether the player has answered the offer to import the collection's solutions.
ALTER TABLE places ADD COLUMN import_settled INTEGER NOT NULL DEFAULT 0;
)", R"(
-- How the player has turned the level's view, and what its timer has counted.
ALTER TABLE levels ADD COLUMN mirrored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE levels ADD COLUMN quarter_turns INTEGER NOT NULL DEFAULT 0;
ALTER TABLE levels ADD COLUMN milliseconds INTEGER NOT NULL DEFAULT 0;
)", R"(
-- SQLite does not notice a wrong byte within a value. addChecksums() fills these in.
ALTER TABLE levels ADD COLUMN checksum INTEGER;
ALTER TABLE solutions ADD COLUMN checksum INTEGER;
ALTER TABLE stretches ADD COLUMN checksum INTEGER;
ALTER TABLE lines ADD COLUMN checksum INTEGER;
-- The level that the editor began with, as a file of its puzzle, or ''.
ALTER TABLE drafts ADD COLUMN as_read TEXT NOT NULL DEFAULT '';
ALTER TABLE drafts ADD COLUMN checksum INTEGER;

-- Pasted and generated levels that their file could not take yet.
CREATE TABLE unfiled_levels (
  id INTEGER PRIMARY KEY,
  file TEXT NOT NULL,          -- its name in the data folder
  text TEXT NOT NULL);

-- A solution's checksum also finds it among the many of one level.
DROP INDEX solutions_of_level;
CREATE INDEX solutions_of_level ON solutions (level, checksum);
)"};

void migrateTo(Sqlite& database, std::int64_t version) {
  for (auto next = database.version(); next < version; ++next)
    database.runScript(kMigrations[next]);
  database.run(fmt::format("PRAGMA user_version = {}", version));
}

struct ChecksummedTable {
  std::string_view name;
  std::string_view checksum;  // What the column of that name has to hold, in SQL.
};

std::vector<ChecksummedTable> checksummedTablesOf(Sqlite& database) {
  std::vector<ChecksummedTable> tables{
      {"levels", "fingerprint(identity)"},
      {"solutions", "fingerprint(level, origin, text)"},
      {"stretches", "fingerprint(history, id, parent, first_move, plans, helps, moves)"},
      {"lines", "fingerprint(history, stretch, length)"},
      {"drafts", "fingerprint(text)"},
      {"collection_files", "fingerprint(collection, name, bytes)"}};
  std::erase_if(tables, [&](const ChecksummedTable& table) {
    return database.number("SELECT 1 FROM pragma_table_info(?) WHERE name = 'checksum'",
                           {table.name}) == 0;
  });
  return tables;
}

}  // namespace

Sqlite emptyRecord(std::int64_t version) {
  Sqlite database = Sqlite::inMemory();
  migrateTo(database, version);
  // Only migrateAttempts() has a use for the old tables, and it is not needed without rows.
  database.runScript("DROP TABLE IF EXISTS old_histories; DROP TABLE IF EXISTS old_snapshots;");
  return database;
}

void addFileTables(Sqlite& record) {
  record.runScript(R"(
CREATE TABLE IF NOT EXISTS collections (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL,
  group_name TEXT NOT NULL,
  tiling TEXT NOT NULL,
  encoding TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS collection_files (
  collection INTEGER NOT NULL,          -- 0 for a file of pasted or generated levels
  name TEXT NOT NULL,
  bytes BLOB NOT NULL,
  checksum INTEGER,
  PRIMARY KEY (collection, name));
)");
}

std::int64_t knownVersionOf(Sqlite& database) {
  const std::int64_t version = database.version();
  if (version > kRecordVersion) throw DatabaseError::tooNew();
  if (version < 0 || (version == 0 && database.number("SELECT count(*) FROM sqlite_master") > 0))
    throw DatabaseError(DatabaseError::Kind::Damaged, "the database is not Nudge's");
  return version;
}

void addChecksums(Sqlite& database) {
  for (const auto& [name, checksum] : checksummedTablesOf(database))
    database.run(fmt::format("UPDATE {} SET checksum = {} WHERE checksum IS NULL", name, checksum));
}

std::vector<std::string> garbledRowsOf(Sqlite& database) {
  std::vector<std::string> rows;
  for (const auto& [name, checksum] : checksummedTablesOf(database))
    rows.push_back(fmt::format("{} WHERE checksum <> {}", name, checksum));
  // Without checksums, most wrong bytes still show, since the moves of crates are plain ASCII.
  if (database.version() >= kFirstVersionWithLines &&
      database.version() < kFirstVersionWithChecksums)
    rows.emplace_back(
        "solutions WHERE level IN (SELECT id FROM levels WHERE identity LIKE 'crates%') AND "
        "(text GLOB '*[^ -~]*' OR length(text) <> length(CAST(text AS BLOB)))");
  return rows;
}

void requireSound(Sqlite& database) {
  knownVersionOf(database);
  if (!database.passesIntegrityCheck()) throw DatabaseError::damaged();
  database.run("PRAGMA foreign_key_check", {},
               [](const Sqlite::Row&) { throw DatabaseError::damaged(); });
  for (const std::string& rows : garbledRowsOf(database)) {
    if (database.number("SELECT count(*) FROM " + rows) > 0) throw DatabaseError::damaged();
  }
}

void migrate(Sqlite& database) {
  if (knownVersionOf(database) == kRecordVersion) return;
  database.transaction([&] {
    // Another window may have got here first.
    const std::int64_t version = knownVersionOf(database);
    migrateTo(database, kRecordVersion);
    if (version < kFirstVersionWithLines) migrateAttempts(database);
    addChecksums(database);
  });
}

}  // namespace nudge
