#include "library/importing.h"

#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "files/gathering.h"
#include "library/record_files.h"
#include "library/shelves/added_collections.h"

namespace nudge {
namespace {

std::string whatWasAdded(const ImportCount& count) {
  std::vector<std::string> added;
  if (count.solutions > 0) added.push_back(counted(count.solutions, "new solution"));
  if (count.lines > 0) added.push_back(counted(count.lines, "line"));
  if (count.collections > 0) added.push_back(counted(count.collections, "collection"));
  if (added.empty())
    return count.levels > 0 ? "You have all of these wins already"
                            : "There are no winning games to import";
  if (count.solutions == 0) return "Imported " + join(added, ", ");
  return fmt::format("Imported {}, with wins for {}", join(added, ", "),
                     counted(count.levels, "level"));
}

}  // namespace

std::string ImportReport::describe() const {
  std::string text = whatWasAdded(count);
  if (!count.failures.empty())
    text += fmt::format(". Left out {} that did not win when replayed, {}in {}",
                        counted(count.failures.size(), "game"),
                        count.failures.size() > 1 ? "the first " : "",
                        printable(count.failures.front()));
  if (count.notOwn > 0)
    text += fmt::format(". Left out {} that the file marks as not yours",
                        counted(count.notOwn, "solution"));
  return text;
}

ImportReport importCollection(const Collection& collection, Store& store,
                              const TaskMonitor& monitor) {
  ImportReport report;
  Progress progress(store);
  progress.inBatches([&] {
    for (std::size_t index = 0; index < collection.levels.size() && !monitor.budget.exhausted();
         ++index) {
      monitor.report(index, collection.levels.size());
      report.count += importGames(collection.levels[index], progress,
                                  fmt::format("level {} of {}", index + 1, collection.title));
    }
  });
  return report;
}

ImportReport importPath(const std::filesystem::path& path, const ReadAs& as, Store& store,
                        const TaskMonitor& monitor) {
  if (isRecordFile(path)) return importRecord(path, store, monitor);
  ImportReport report;
  AddedCollections library(store.folder());
  report.problems = gatherCollections(path, as, monitor, [&](const Gathered& found) {
    const ImportCount count = importCollection(found.collection, store, {monitor.budget}).count;
    report.count += count;
    if (count.levels > 0 && !report.hasLevelsOutsideLibrary)
      report.hasLevelsOutsideLibrary = !library.has(found.collection);
  });
  return report;
}

}  // namespace nudge
