#include "library/record/record_files.h"

#include <algorithm>
#include <fstream>

#include "base/file_writing.h"
#include "library/shelves/library.h"
#include "library/store/history_tables.h"
#include "library/store/schema.h"
#include "library/store/solution_table.h"

namespace nudge {
namespace {

// Whether the moves of `part` are those that `whole` begins with.
bool leadsOnFrom(WrittenMoves whole, const WrittenMoves& part) {
  while (whole.last && whole.id() != part.id()) whole.cutTo(whole.last->begin);
  return whole.id() == part.id() &&
         (whole.length >= part.length || part.length == WrittenMoves::kAll);
}

std::size_t mergeHistory(const LevelKey& level, PlayMode mode, const HistoryRecord& added,
                         Progress& progress) {
  if (added.lines.empty()) return 0;
  const auto before = std::make_shared<const HistoryRecord>(progress.history(level, mode));
  HistoryRecord merged = *before;
  if (merged.lines.empty()) merged = added;
  for (const HistoryRecord::WrittenLine& line : added.lines) {
    const auto hasIt = [&](const HistoryRecord::WrittenLine& kept) {
      return leadsOnFrom(kept.moves, line.moves) &&
             (line.label.name.empty() || line.label.name == kept.label.name);
    };
    if (std::ranges::none_of(merged.lines, hasIt)) merged.lines.push_back(line);
  }
  if (!before->lines.empty()) std::ranges::copy(added.known, std::back_inserter(merged.known));
  const std::size_t count = merged.lines.size() - before->lines.size();
  progress.saveHistory(level, mode, before,
                       std::make_shared<const HistoryRecord>(std::move(merged)));
  return count;
}

}  // namespace

bool isRecordFile(const std::filesystem::path& path) {
  constexpr std::string_view kMagic = "SQLite format 3";
  std::error_code ignored;
  std::string start(kMagic.size(), ' ');
  return std::filesystem::is_regular_file(path, ignored) &&
         std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)) &&
         start == kMagic;
}

void exportRecord(Store& store, const std::filesystem::path& path) {
  const std::filesystem::path source = store.folder() / kDatabaseName;
  if (isSameFile(source, path))
    throw InputError(path.string(), {0, "this is the progress database itself; name another file"});
  prepareToWrite(path);
  store.requireSaved();
  try {
    Sqlite copy = Sqlite::copyOf(source);
    copy.runScript("DELETE FROM places; DELETE FROM drafts; DELETE FROM settings; VACUUM;");
    Library(store.folder()).writeTo(copy);
    writeKeepingBackup(path, copy.serialised());
  } catch (const DatabaseError& error) {
    throw InputError(source.string(), {0, error.what()});
  }
}

ImportCount importRecord(const std::filesystem::path& path, Store& store, const Headway& headway) {
  ImportCount count;
  Progress progress(store);
  try {
    Sqlite record = Sqlite::copyOf(path);
    requireSound(record);
    migrate(record);
    std::vector<LevelKey> levels;
    record.run("SELECT identity FROM levels", {},
               [&](const Sqlite::Row& row) { levels.push_back(row.text(0)); });
    store.appendTogether([&] {
      for (std::size_t index = 0; index < levels.size() && !headway.budget.exhausted(); ++index) {
        headway.report(index, levels.size());
        const LevelKey& level = levels[index];
        const std::vector<Solution> solutions = readSolutions(record, level);
        count.levels += std::ranges::any_of(solutions, isOwn, &Solution::origin);
        for (const Solution& solution : solutions)
          count.solutions += progress.keep(level, solution);
        for (const PlayMode mode : {PlayMode::Forward, PlayMode::Reverse})
          count.lines += mergeHistory(level, mode, readHistory(record, level, mode), progress);
      }
    });
    count.collections = Library(store.folder()).addFrom(record, headway);
  } catch (const DatabaseError& error) {
    throw InputError(path.string(), {0, error.what()});
  }
  return count;
}

}  // namespace nudge
