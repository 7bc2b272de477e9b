#include "record/store/rescue.h"

#include <fmt/core.h>

#include <set>

#include "base/file_writing.h"
#include "record/migrations/schema.h"
#include "record/store/recovery.h"
#include "record/tables/merging.h"
#include "record/tables/unfiled_levels.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRescuePrefix = "unsaved-";

}  // namespace

void mergeWork(Sqlite& work, Sqlite& database) {
  std::vector<LevelEntry> entries;
  for (const LevelKey& level : levelsIn(work)) entries.push_back(readEntry(work, level));
  mergeEntries(database, entries, PresentLine::Follows);
  work.run("SELECT id, text, file, tiling, level, rows, encoding, as_read, checksum FROM drafts",
           {}, [&](const Sqlite::Row& row) {
             database.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          {row.number(0), row.text(1), row.text(2), row.text(3), row.number(4),
                           row.text(5), row.text(6), row.text(7), row.number(8)});
           });
  for (const UnfiledLevels& levels : unfiledLevelsIn(work)) writeUnfiledLevels(database, levels);
}

// Their names sort by age.
fs::path rescueWork(Sqlite& work, const fs::path& folder) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  fs::path path = folder / fmt::format("{}{}{}", kRescuePrefix, now / std::chrono::microseconds(1),
                                       kRecordEnding);
  writeFileAtomically(path, work.serialised());
  return path;
}

void takeInRescuedWork(Sqlite& database, const fs::path& folder) {
  std::set<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with(kRescuePrefix) && path.extension() == kRecordEnding)
      files.insert(path);
  }
  for (const fs::path& file : files) {
    std::optional<Sqlite> work;
    try {
      work.emplace(soundCopyOf(file));
    } catch (const DatabaseError&) {
      continue;  // It stays, to be tried again or to be imported.
    }
    database.transaction([&] { mergeWork(*work, database); });
    fs::remove(file, error);
  }
}

}  // namespace nudge
