#include "library/store/schema.h"

#include <fmt/core.h>

#include <array>

#include "library/store/attempts_migration.h"
#include "library/store/moved_folder.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

// Entry n takes the schema from version n to n + 1. Released entries never change.
constexpr std::array<std::string_view, 6> kMigrations{R"(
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
)"};

constexpr std::int64_t kFirstVersionWithLines = 5;

// Returns the version.
std::int64_t inspect(Sqlite& database) {
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > std::ssize(kMigrations)) {
    throw DatabaseError(DatabaseError::Kind::TooNew,
                        "it was written by a newer Nudge and is left untouched");
  }
  return version;
}

Sqlite openSound(const fs::path& path, Sqlite::Patience patience, Scrutiny scrutiny) {
  constexpr std::uintmax_t kSmallBytes = 2 << 20;
  Sqlite database(path, patience);
  std::error_code ignored;
  if (inspect(database) != std::ssize(kMigrations) || scrutiny == Scrutiny::Whole ||
      fs::file_size(path, ignored) <= kSmallBytes)
    requireSound(database);
  // There is no way back from a migration, so the release that wrote it keeps a copy to go back to.
  if (const std::int64_t version = inspect(database);
      version > 0 && version < std::ssize(kMigrations))
    fs::copy_file(path, fmt::format("{}.version-{}", path.string(), version), ignored);
  migrate(database);
  try {
    followMovedFolder(database, path.parent_path());
  } catch (const DatabaseError& error) {
    // A database that cannot be written just now is still good to read.
    if (error.kind() == DatabaseError::Kind::Damaged) throw;
  }
  return database;
}

}  // namespace

fs::path setAside(const fs::path& path) {
  fs::path aside;
  std::error_code error;
  for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
    aside = fmt::format("{}.damaged-{}", path.string(), number);
  }
  fs::rename(path, aside, error);
  if (error)
    throw DatabaseError(DatabaseError::Kind::Unavailable, "it is damaged and cannot be set aside");
  fs::rename(path.string() + "-journal", aside.string() + "-journal", error);
  return aside;
}

void requireSound(Sqlite& database) {
  bool sound = inspect(database) >= 0;
  database.run("PRAGMA quick_check(1)", {},
               [&](const Sqlite::Row& row) { sound = sound && row.text(0) == "ok"; });
  if (!sound) throw DatabaseError(DatabaseError::Kind::Damaged, "the database is damaged");
}

void migrate(Sqlite& database) {
  if (inspect(database) == std::ssize(kMigrations)) return;
  database.transaction([&] {
    // Another window may have got here first.
    const std::int64_t current = inspect(database);
    if (current == 0 && database.number("SELECT count(*) FROM sqlite_master") > 0) {
      throw DatabaseError(DatabaseError::Kind::Damaged, "the database is not Nudge's");
    }
    for (auto next = current; next < std::ssize(kMigrations); ++next)
      database.runScript(kMigrations[next]);
    if (current < kFirstVersionWithLines) migrateAttempts(database);
    database.run(fmt::format("PRAGMA user_version = {}", kMigrations.size()));
  });
}

OpenedDatabase openDatabase(const fs::path& folder, Sqlite::Patience patience, Scrutiny scrutiny) {
  std::error_code ignored;  // Opening the file reports it better.
  fs::create_directories(folder, ignored);
  const fs::path path = folder / kDatabaseName;
  try {
    return {openSound(path, patience, scrutiny)};
  } catch (const DatabaseError& error) {
    if (error.kind() != DatabaseError::Kind::Damaged) throw;
  }
  const fs::path aside = setAside(path);
  return {openSound(path, patience, scrutiny), aside};
}

}  // namespace nudge
