#include "library/shelves/library.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/file_writing.h"
#include "base/text.h"
#include "base/unicode.h"
#include "library/files/level_files.h"
#include "library/store/schema.h"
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
  const auto version = [&] { return index.number("PRAGMA user_version"); };
  if (version() > kVersion)
    throw DatabaseError(DatabaseError::Kind::TooNew,
                        "it was written by a newer Nudge and is left untouched");
  if (version() == kVersion) return;
  index.transaction([&] {
    // Another window may have got here first.
    if (version() < kVersion)
      index.runScript(fmt::format("{} PRAGMA user_version = {};", kSchema, kVersion));
  });
}

std::string folderNameOf(Fingerprint fingerprint) {
  return fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint));
}

std::int64_t rowOf(Sqlite& index, const std::string& path) {
  return index.number("SELECT id FROM collections WHERE path = ?", {path});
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

void insert(Sqlite& index, Fingerprint id, const fs::path& path, const Collection& collection,
            std::span<const IndexedLevel> levels, const std::string& group, const ReadAs& as) {
  index.transaction([&] {
    index.run("INSERT OR IGNORE INTO collections VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)",
              {stored(id), path.generic_string(), collection.title, collection.author, group,
               collection.levels.front().setup->puzzleName(), as.tiling ? nameOf(*as.tiling) : "",
               as.encoding});
    writeLevels(index, stored(id), levels);
  });
}

// Other programs rewrite a file with every solution that they save in it, so those do not count.
Fingerprint idOf(const Collection& collection) {
  Fingerprint fingerprint = fingerprintOf(collection.title);
  for (const LevelRecord& level : collection.levels) {
    const std::string board =
        level.setup->problem() ? join(level.setup->rows(), "\n") : level.setup->identity();
    fingerprint = fingerprintOf(level.title + '\n' + board, fingerprint);
  }
  return fingerprint;
}

void copyInto(const fs::path& folder, const ArchivedFiles& files) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError(folder.string(), {0, "cannot make the folder: " + error.message()});
  std::set<std::string> taken;
  for (const auto& [path, bytes] : files) {
    // Reading a folder passes over hidden files, and Windows does not tell names apart by case.
    std::string name = portableName(path.filename().string());
    while (isHidden(name) || !taken.insert(foldCase(name)).second) name.insert(0, "_");
    writeFileAtomically(folder / name, bytes);
  }
}

// Whatever their endings: a file that was named outright may have any.
std::vector<fs::path> filesOfCopy(const fs::path& folder) {
  return levelFilesIn(folder, Depth::OneFolder,
                      [](const fs::path& name) { return !isHidden(name); });
}

// The address of the copy in a folder: its one file of levels, or the folder if it has several.
fs::path copyIn(const fs::path& folder) {
  std::vector<fs::path> files = levelFilesIn(folder);
  if (files.size() > 1) return folder;
  // A file with another ending was copied alone, and its name sorts before that of its backup.
  if (files.empty()) files = filesOfCopy(folder);
  return files.empty() ? folder : files.front();
}

}  // namespace

Library::Library(const fs::path& dataFolder)
    : folder_(absoluteAddress((dataFolder / "library").string())) {}

void Library::open() {
  constexpr Sqlite::Patience kPatience{10'000};
  std::error_code ignored;  // Opening the file reports it better.
  fs::create_directories(folder_, ignored);
  prepare(index_.emplace(folder_ / kIndexName, kPatience));
}

// Indexes a copy that is in its folder already.
void Library::adopt(Sqlite& index, Fingerprint id, const LibraryEntry& described) const {
  const Address address = copyIn(folder_ / folderNameOf(id)).string();
  Collection collection = loadCollection(address, described.readAs);
  if (!described.title.empty()) collection.title = described.title;
  Budget unlimited;
  insert(index, id, pathOf(address), collection, indexedLevelsOf(collection, unlimited).value(),
         described.group, described.readAs);
}

// The copies hold all but the names and groups that the player gave them.
void Library::rebuild() {
  index_.reset();
  setAside(folder_ / kIndexName);
  open();
  std::error_code ignored;
  for (const fs::directory_entry& folder : fs::directory_iterator(folder_, ignored)) {
    const std::string name = folder.path().filename().string();
    std::uint64_t id = 0;
    if (std::from_chars(name.data(), name.data() + name.size(), id, 16).ptr !=
        name.data() + name.size())
      continue;
    try {
      adopt(*index_, static_cast<Fingerprint>(id), {.group = "Recovered"});
    } catch (const InputError&) {
      // Its files stay where they are.
    }
  }
}

void Library::withIndex(IfMissing ifMissing, const std::function<void(Sqlite&)>& work) {
  const fs::path path = folder_ / kIndexName;
  std::error_code ignored;
  if (!index_ && ifMissing == IfMissing::DoNothing && !fs::exists(path, ignored)) return;
  for (bool isDamaged = false;; isDamaged = true) {
    try {
      if (isDamaged) rebuild();
      if (!index_) open();
      return work(*index_);
    } catch (const DatabaseError& error) {
      index_.reset();
      if (isDamaged || error.kind() != DatabaseError::Kind::Damaged)
        throw InputError(path.string(),
                         {0, fmt::format("the library's index cannot be used: {}", error.what())});
    }
  }
}

std::string Library::pathOf(const Address& address) const {
  return fs::path(address).lexically_relative(folder_).generic_string();
}

bool Library::holds(const Address& address) const {
  return address.starts_with((folder_ / "").string());
}

std::vector<LibraryEntry> Library::select(std::string_view condition, Sqlite::Values values) {
  std::vector<LibraryEntry> found;
  withIndex(IfMissing::DoNothing, [&](Sqlite& index) {
    found.clear();
    index.run(fmt::format("SELECT path, title, author, group_name, puzzle, tiling, encoding, "
                          "levels, id FROM collections WHERE {}",
                          condition),
              values, [&](const Sqlite::Row& row) {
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

std::optional<LibraryEntry> Library::selectOne(std::string_view condition, Sqlite::Values values) {
  const std::vector<LibraryEntry> found = select(condition, values);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<LibraryEntry> Library::withId(Fingerprint id) {
  return selectOne("id = ?", {stored(id)});
}

std::vector<LibraryEntry> Library::entries() {
  std::vector<LibraryEntry> all = select("TRUE ORDER BY path", {});
  const auto isBefore = [](const std::string& a, const std::string& b) {
    return naturalLess(lowerCase(a), lowerCase(b));
  };
  std::ranges::stable_sort(all, isBefore, &LibraryEntry::title);
  std::ranges::stable_sort(all, isBefore, &LibraryEntry::group);
  return all;
}

std::optional<LibraryEntry> Library::find(const Address& address) {
  if (!holds(address)) return std::nullopt;
  try {
    return selectOne("path = ?", {pathOf(address)});
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<IndexedLevel> Library::levelsOf(const Address& address) {
  std::vector<IndexedLevel> levels;
  withIndex(IfMissing::DoNothing, [&](Sqlite& index) {
    levels.clear();
    index.run(
        "SELECT title, author, crates, twins FROM levels WHERE collection = ? ORDER BY number",
        {rowOf(index, pathOf(address))}, [&](const Sqlite::Row& row) {
          levels.push_back({row.text(0), row.text(1), row.as<std::size_t>(2)});
          const std::string twins = row.text(3);
          for (const std::string_view twin : words(twins))
            levels.back().twins.push_back(
                static_cast<Fingerprint>(parseNumber<std::uint64_t>(twin).value_or(0)));
        });
  });
  return levels;
}

// The files go first, so that the index never names a copy that is not there.
Library::Added Library::add(const Gathered& found, const ReadAs& as) {
  const Fingerprint id = idOf(found.collection);
  if (const auto same = withId(id)) return {*same, false};

  Budget unlimited;
  const std::vector<IndexedLevel> levels = indexedLevelsOf(found.collection, unlimited).value();
  const fs::path folder = folder_ / folderNameOf(id);
  copyInto(folder, found.files);
  withIndex(IfMissing::Create, [&](Sqlite& index) {
    insert(index, id, pathOf(copyIn(folder).string()), found.collection, levels, found.group, as);
  });
  return {withId(id).value()};
}

bool Library::has(const Collection& collection) try {
  return withId(idOf(collection)).has_value();
} catch (const InputError&) {
  return false;
}

void Library::update(const LibraryEntry& entry) {
  withIndex(IfMissing::DoNothing, [&](Sqlite& index) {
    index.run("UPDATE collections SET title = ?, group_name = ? WHERE path = ?",
              {entry.title, entry.group, pathOf(entry.address)});
  });
}

void Library::reindex(const Address& address, std::span<const IndexedLevel> levels) {
  withIndex(IfMissing::DoNothing, [&](Sqlite& index) {
    index.transaction([&] {
      if (const std::int64_t id = rowOf(index, pathOf(address)); id != 0)
        writeLevels(index, id, levels);
    });
  });
}

void Library::remove(const Address& address) {
  std::int64_t id = 0;
  withIndex(IfMissing::DoNothing, [&](Sqlite& index) {
    index.transaction([&] {
      id = rowOf(index, pathOf(address));
      index.run("DELETE FROM levels WHERE collection = ?", {id});
      index.run("DELETE FROM collections WHERE id = ?", {id});
    });
  });
  std::error_code ignored;  // A copy that stays behind does no harm.
  if (id != 0) fs::remove_all(folder_ / folderNameOf(static_cast<Fingerprint>(id)), ignored);
}

void Library::writeTo(Sqlite& record) {
  record.runScript(
      "CREATE TABLE collections (id INTEGER PRIMARY KEY, title, group_name, tiling, encoding);"
      "CREATE TABLE collection_files (collection, name, bytes, PRIMARY KEY (collection, name));");
  for (const LibraryEntry& entry : entries()) {
    record.run("INSERT INTO collections VALUES (?, ?, ?, ?, ?)",
               {stored(entry.id), entry.title, entry.group,
                entry.readAs.tiling ? nameOf(*entry.readAs.tiling) : "", entry.readAs.encoding});
    for (const fs::path& file : filesOfCopy(folder_ / folderNameOf(entry.id)))
      record.run("INSERT INTO collection_files VALUES (?, ?, CAST(? AS BLOB))",
                 {stored(entry.id), file.filename().string(), readFile(file).bytes});
  }
}

std::size_t Library::addFrom(Sqlite& record, const Headway& headway) {
  if (record.number("SELECT count(*) FROM sqlite_master WHERE name = 'collections'") == 0) return 0;
  std::size_t added = 0;
  record.run("SELECT id, title, group_name, tiling, encoding FROM collections", {},
             [&](const Sqlite::Row& row) {
               const auto id = row.as<Fingerprint>(0);
               if (headway.budget.exhausted() || withId(id)) return;
               ArchivedFiles files;
               record.run("SELECT name, bytes FROM collection_files WHERE collection = ?",
                          {stored(id)}, [&](const Sqlite::Row& file) {
                            files[asLocalPath(file.text(0))] = file.text(1);
                          });
               copyInto(folder_ / folderNameOf(id), files);
               const LibraryEntry described{.title = row.text(1),
                                            .group = row.text(2),
                                            .readAs = {tilingNamed(row.text(3)), row.text(4)}};
               withIndex(IfMissing::Create, [&](Sqlite& index) { adopt(index, id, described); });
               ++added;
             });
  return added;
}

}  // namespace nudge
