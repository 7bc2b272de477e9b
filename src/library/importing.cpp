#include "library/importing.h"

#include <fmt/core.h>

#include "files/gathering.h"
#include "library/record_files.h"
#include "library/shelves/added_collections.h"

namespace nudge {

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
