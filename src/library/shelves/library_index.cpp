#include "library/shelves/library_index.h"

#include <fmt/core.h>

#include "base/file_writing.h"
#include "base/text.h"
#include "record/sqlite/connection.h"
#include "record/sqlite/salvage.h"
#include "search/budget.h"
#include "system/files.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kIndexName = "index.db";
constexpr std::int64_t kVersion = 1;
constexpr std::string_view kSchema = R"(
CREATE TABLE collections (
  id INTEGER PRIMARY KEY,       -- a fingerprint of it as it was added, which also names its folder
  path TEXT NOT NULL UNIQUE,    -- from the library's folder
  title TEXT NOT NULL,
  author TEXT NOT NULL,
  group_name TEXT NOT NULL,
  puzzle TEXT NOT NULL,
  tiling TEXT NOT NULL,         -- these two are what the player said of its files, or ''
  encoding TEXT NOT NULL,
  levels INTEGER NOT NULL);
CREATE TABLE levels (
  collection INTEGER NOT NULL REFERENCES collections,
  number INTEGER NOT NULL,
  title TEXT NOT NULL,
  author TEXT NOT NULL,
  crates INTEGER NOT NULL,
  twins TEXT NOT NULL,          -- fingerprints, with spaces between
  PRIMARY KEY (collection, number)) WITHOUT ROWID;
)";

void prepare(Sqlite& index) {
  if (index.version() > kVersion) throw DatabaseError::tooNew();
  if (index.version() == kVersion) return;
  index.transaction([&] {
    // Another window may have got here first.
    if (index.version() < kVersion)
      index.runScript(fmt::format("{} PRAGMA user_version = {};", kSchema, kVersion));
  });
}

void writeLevels(Sqlite& index, std::int64_t collection, std::span<const IndexedLevel> levels) {
  index.run("DELETE FROM levels WHERE collection = ?", {collection});
  index.run("UPDATE collections SET levels = ? WHERE id = ?", {std::ssize(levels), collection});
  std::int64_t number = 0;
  for (const IndexedLevel& level : levels) {
    std::string twins;
    for (const Fingerprint twin : level.twins)
      twins += fmt::format("{} ", static_cast<std::uint64_t>(twin));
    index.run("INSERT INTO levels VALUES (?, ?, ?, ?, ?, ?)",
              {collection, ++number, level.title, level.author, stored(level.crates), twins});
  }
}

}  // namespace

void LibraryIndex::use(const std::function<void(Sqlite&)>& work) const {
  const fs::path path = folder_ / kIndexName;
  std::error_code unknown;
  if (!fs::exists(folder_, unknown) && !unknown) return;
  const auto attempt = [&] {
    const SharedUse shared(path, busyTimeout_);
    Sqlite index(path, busyTimeout_);
    prepare(index);
    work(index);
  };
  try {
    try {
      return attempt();
    } catch (const DatabaseError& error) {
      if (error.kind() != DatabaseError::Kind::Damaged) throw;
    }
    startOver();
    attempt();
  } catch (const DatabaseError& error) {
    throw InputError(path.string(),
                     fmt::format("the library's index cannot be used: {}", error.what()));
  }
}

void LibraryIndex::change(const std::function<void(Sqlite&)>& work) const {
  use([&](Sqlite& index) { index.transaction([&] { work(index); }); });
}

// Nudge 0.2 kept the names that the player gave nowhere else, so those are saved from it first.
void LibraryIndex::startOver() const {
  const fs::path path = folder_ / kIndexName;
  const SoleUse sole(path);
  Sqlite saved = Sqlite::inMemory();
  prepare(saved);
  salvageRows(PageScan(path), saved);
  saved.run("SELECT id, title, group_name, tiling, encoding FROM collections", {},
            [&](const Sqlite::Row& row) {
              const CopyFolder copy(folder_, row.as<Fingerprint>(0));
              if (pathExists(copy.path()) && !copy.description())
                copy.describe({row.text(1), row.text(2), {tilingNamed(row.text(3)), row.text(4)}});
            });
  sole.setAside();
}

std::vector<LibraryEntry> LibraryIndex::select(std::optional<Fingerprint> only) const {
  std::vector<LibraryEntry> found;
  use([&](Sqlite& index) {
    found.clear();
    if (!only && !index.passesIntegrityCheck("collections")) throw DatabaseError::damaged();
    index.run(
        "SELECT path, title, author, group_name, puzzle, tiling, encoding, levels, id FROM "
        "collections WHERE id BETWEEN ? AND ?",
        {only ? stored(*only) : INT64_MIN, only ? stored(*only) : INT64_MAX},
        [&](const Sqlite::Row& row) {
          found.push_back({(folder_ / asLocalPath(row.text(0))).string(),
                           row.text(1),
                           row.text(2),
                           row.text(3),
                           row.text(4),
                           {tilingNamed(row.text(5)), row.text(6)},
                           row.as<std::size_t>(7),
                           row.as<Fingerprint>(8)});
        });
  });
  return found;
}

std::optional<LibraryEntry> LibraryIndex::find(Fingerprint id) const {
  const std::vector<LibraryEntry> found = select(id);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<std::vector<IndexedLevel>> LibraryIndex::levelsOf(Fingerprint id) const {
  std::vector<IndexedLevel> levels;
  use([&](Sqlite& index) {
    levels.clear();
    index.run(
        "SELECT title, author, crates, twins FROM levels WHERE collection = ? ORDER BY number",
        {stored(id)}, [&](const Sqlite::Row& row) {
          levels.push_back({row.text(0), row.text(1), row.as<std::size_t>(2)});
          const std::string twins = row.text(3);
          for (const std::string_view twin : words(twins))
            levels.back().twins.push_back(
                static_cast<Fingerprint>(parseNumber<std::uint64_t>(twin).value_or(0)));
        });
  });
  return levels.empty() ? std::nullopt : std::optional(std::move(levels));
}

void LibraryIndex::put(const CopyFolder& copy, const Description& description,
                       const Collection& collection) const {
  Budget unlimited;
  const std::vector<IndexedLevel> levels = indexedLevelsOf(collection, unlimited).value();
  const std::string path = fs::path(copy.address()).lexically_relative(folder_).generic_string();
  const ReadAs& as = description.readAs;
  change([&](Sqlite& index) {
    index.run("INSERT OR REPLACE INTO collections VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)",
              {stored(copy.id()), path, description.title, collection.author, description.group,
               collection.levels.front().setup->puzzleName(), as.tilingName(), as.encoding});
    writeLevels(index, stored(copy.id()), levels);
  });
}

void LibraryIndex::rename(const LibraryEntry& entry) const {
  use([&](Sqlite& index) {
    index.run("UPDATE collections SET title = ?, group_name = ? WHERE id = ?",
              {entry.title, entry.group, stored(entry.id)});
  });
}

void LibraryIndex::setLevels(Fingerprint id, std::span<const IndexedLevel> levels) const {
  change([&](Sqlite& index) {
    if (index.number("SELECT 1 FROM collections WHERE id = ?", {stored(id)}) != 0)
      writeLevels(index, stored(id), levels);
  });
}

void LibraryIndex::erase(Fingerprint id) const {
  change([&](Sqlite& index) {
    index.run("DELETE FROM levels WHERE collection = ?", {stored(id)});
    index.run("DELETE FROM collections WHERE id = ?", {stored(id)});
  });
}

}  // namespace nudge
