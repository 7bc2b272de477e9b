#include "library/record_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/archives.h"
#include "base/file_writing.h"
#include "base/text.h"
#include "files/level_files.h"
#include "library/shelves/added_collections.h"
#include "library/shelves/own_files.h"
#include "record/store/recovery.h"
#include "record/tables/merging.h"
#include "record/tables/unfiled_levels.h"
#include "system/files.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kOwnFiles = 0;

void putFile(Sqlite& record, std::int64_t collection, const fs::path& name,
             std::string_view bytes) {
  record.run("INSERT INTO collection_files VALUES (?, ?, CAST(? AS BLOB), NULL)",
             {collection, name.string(), bytes});
}

ArchivedFiles filesIn(Sqlite& record, std::int64_t collection) {
  ArchivedFiles files;
  record.run("SELECT name, bytes FROM collection_files WHERE collection = ?", {collection},
             [&](const Sqlite::Row& row) { files[asLocalPath(row.text(0))] = row.text(1); });
  return files;
}

// Returns what had to be left out.
std::vector<std::string> putLevelFiles(const fs::path& dataFolder, Sqlite& record) {
  AddedCollections library(dataFolder);
  library.forEachCopy([&](Fingerprint id, const Description& description,
                          const ArchivedFiles& files) {
    const ReadAs& as = description.readAs;
    record.run("INSERT INTO collections VALUES (?, ?, ?, ?, ?)",
               {stored(id), description.title, description.group, as.tilingName(), as.encoding});
    for (const auto& [name, bytes] : files) putFile(record, stored(id), name, bytes);
  });
  std::vector<std::string> losses = library.takeNews();
  for (const CatalogueEntry& own : ownCollections(dataFolder)) {
    try {
      putFile(record, kOwnFiles, fs::path(own.address).filename(), readFile(own.address).bytes);
    } catch (const InputError& error) {
      losses.push_back(fmt::format("{} are left out: {}", own.title, error.what()));
    }
  }
  return losses;
}

// Whatever is wrong with one collection costs only that one.
void takeLevelFiles(Sqlite& record, const fs::path& dataFolder, const TaskMonitor& monitor,
                    ImportReport& report) {
  const auto take = [&](const std::string& title, const std::function<bool()>& add) {
    try {
      if (!monitor.budget.exhausted()) report.count.collections += add();
    } catch (const InputError& error) {
      report.problems.push_back(fmt::format("{} is not imported: {}", title, error.what()));
    }
  };
  const auto takeOwn = [&](const std::string& name, const std::string& bytes) {
    take(name, [&] { return mergeOwnFile(dataFolder, name, bytes); });
  };
  const bool hasFiles = record.hasTable("collections");
  for (const auto& [name, bytes] : hasFiles ? filesIn(record, kOwnFiles) : ArchivedFiles())
    takeOwn(name.string(), bytes);
  for (const auto& [name, text] : unfiledLevelsIn(record)) takeOwn(name, text);
  if (!hasFiles) return;
  AddedCollections library(dataFolder);
  record.run("SELECT id, title, group_name, tiling, encoding FROM collections", {},
             [&](const Sqlite::Row& row) {
               const Description description{
                   row.text(1), row.text(2), {tilingNamed(row.text(3)), row.text(4)}};
               take(description.title, [&] {
                 return library
                            .addVersion(row.as<Fingerprint>(0), description,
                                        filesIn(record, row.number(0)))
                            .outcome != AddedCollections::Added::Outcome::Known;
               });
             });
}

void takeEntries(Sqlite& record, Store& store, const TaskMonitor& monitor, ImportCount& count) {
  constexpr std::size_t kBatchLevels = 1000;
  const std::vector<LevelKey> levels = levelsIn(record);
  for (std::size_t done = 0; done < levels.size() && !monitor.budget.exhausted();) {
    monitor.report(done, levels.size());
    std::vector<LevelEntry> batch;
    for (; done < levels.size() && batch.size() < kBatchLevels; ++done) {
      batch.push_back(readEntry(record, levels[done]));
      count.levels += std::ranges::any_of(batch.back().solutions, isOwn, &Solution::origin);
    }
    Merged merged;
    store.commit(
        [&](Sqlite& database) { merged = mergeEntries(database, batch, PresentLine::Stays); });
    count.solutions += merged.solutions;
    count.lines += merged.lines;
  }
}

Sqlite readRecord(const fs::path& path, std::vector<std::string>& problems) {
  std::error_code unknown;
  if (fs::is_empty(path, unknown)) throw InputError(path.string(), "the file is empty");
  try {
    return soundCopyOf(path);
  } catch (const DatabaseError& error) {
    if (error.kind() != DatabaseError::Kind::Damaged) throw;
    Recovered recovered = recover(path, {});
    if (recovered.isEmpty) throw;
    problems.push_back(fmt::format("{} is damaged. {}", path.string(), recovered.account));
    return std::move(recovered.record);
  }
}

bool holdsAnyLevel(const fs::path& path) try {
  return !loadCollection(path.string()).levels.empty();
} catch (const InputError&) {
  return false;
}

}  // namespace

// A progress database is not opened for this. On Linux, closing it again would lift the locks that
// SQLite has on it in this process.
bool isRecordFile(const fs::path& path) {
  constexpr std::string_view kMagic = "SQLite format 3";
  return isRegularFile(path) &&
         (path.filename().string().starts_with(kDatabaseName) || endingOf(path) == kRecordEnding ||
          startOfFile(path, kMagic.size()) == kMagic);
}

void prepareToExportRecord(const Store& store, const fs::path& path) {
  if (isSameFile(store.folder() / kDatabaseName, path))
    throw InputError(path.string(), "this is the progress database itself; name another file");
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored) && !isRecordFile(path) &&
      (isLevelFileName(path) || isArchiveName(path) || holdsAnyLevel(path)))
    throw InputError(path.string(), fmt::format("this is a level file; name another for the "
                                                "record, such as record{}",
                                                kRecordEnding));
  prepareToWrite(path);
}

SaveReport exportRecord(Store& store, const fs::path& path) try {
  prepareToExportRecord(store, path);
  Sqlite record = store.snapshot();
  record.runScript(
      "DELETE FROM places; DELETE FROM drafts; DELETE FROM settings;"
      "DROP TABLE IF EXISTS collections; DROP TABLE IF EXISTS collection_files;"
      "PRAGMA temp_store = MEMORY; VACUUM;");
  addFileTables(record);
  SaveReport report{putLevelFiles(store.folder(), record)};
  addChecksums(record);
  const auto count = [&](std::string_view table, std::string_view noun) {
    return counted(record.number(fmt::format("SELECT count(*) FROM {}", table)), noun);
  };
  report.contents = fmt::format("{}, {} and {}", count("solutions", "solution"),
                                count("lines", "line"), count("collections", "collection"));
  if (const auto backup = writeKeepingBackup(path, record.serialised())) report.backups = {*backup};
  return report;
} catch (const DatabaseError& error) {
  throw InputError(path.string(), error.what());
}

ImportReport importRecord(const fs::path& path, Store& store, const TaskMonitor& monitor) try {
  ImportReport report;
  Sqlite record = readRecord(path, report.problems);
  takeEntries(record, store, monitor, report.count);
  takeLevelFiles(record, store.folder(), monitor, report);
  return report;
} catch (const DatabaseError& error) {
  throw InputError(path.string(), error.what());
}

}  // namespace nudge
