#include "library/store/schema.h"

#include <fmt/core.h>

#include <array>

namespace nudge {
namespace {

namespace fs = std::filesystem;

// Entry n takes the schema from version n to n + 1. Released entries never change.
constexpr std::array<std::string_view, 4> kMigrations{R"(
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
)"};

// Returns the version.
std::int64_t inspect(Sqlite& database) {
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > std::ssize(kMigrations)) {
    throw DatabaseError(DatabaseError::Kind::TooNew,
                        "it was written by a newer Nudge and is left untouched");
  }
  return version;
}

Sqlite openSound(const fs::path& path, Sqlite::Patience patience) {
  Sqlite database(path, patience);
  const std::int64_t version = inspect(database);
  bool sound = version >= 0;
  database.run("PRAGMA quick_check(1)", {},
               [&](const Sqlite::Row& row) { sound = sound && row.text(0) == "ok"; });
  if (!sound) throw DatabaseError(DatabaseError::Kind::Damaged, "the database is damaged");
  if (version == std::ssize(kMigrations)) return database;

  database.transaction([&] {
    // Another window may have got here first.
    const std::int64_t current = inspect(database);
    if (current == 0 && database.number("SELECT count(*) FROM sqlite_master") > 0) {
      throw DatabaseError(DatabaseError::Kind::Damaged, "the database is not Nudge's");
    }
    for (auto next = current; next < std::ssize(kMigrations); ++next)
      database.runScript(kMigrations[next]);
    database.run(fmt::format("PRAGMA user_version = {}", kMigrations.size()));
  });
  return database;
}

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

}  // namespace

OpenedDatabase openDatabase(const fs::path& folder, Sqlite::Patience patience) {
  std::error_code ignored;  // Opening the file reports it better.
  fs::create_directories(folder, ignored);
  const fs::path path = folder / kDatabaseName;
  try {
    return {openSound(path, patience)};
  } catch (const DatabaseError& error) {
    if (error.kind() != DatabaseError::Kind::Damaged) throw;
  }
  const fs::path aside = setAside(path);
  return {openSound(path, patience), aside};
}

}  // namespace nudge
