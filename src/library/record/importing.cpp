#include "library/record/importing.h"

#include <fmt/core.h>

#include "base/text.h"
#include "library/files/gathering.h"
#include "library/record/record_files.h"

namespace nudge {

std::string ImportReport::describe() const {
  std::string text = fmt::format("Imported {} for {}", counted(count.solutions, "new solution"),
                                 counted(count.levels, "level"));
  if (count.solutions + count.lines == 0)
    text = count.levels == 0 ? "There are no winning games to import"
                             : "You have all of these solutions already";
  if (count.lines > 0) text += ", and " + counted(count.lines, "line");
  if (count.leftOut > 0)
    text += fmt::format(". Left out {} that the export marks as not yours",
                        counted(count.leftOut, "solution"));
  return text;
}

ImportReport importCollection(const Collection& collection, Store& store, const Headway& headway) {
  ImportReport report;
  Progress progress(store);
  store.appendTogether([&] {
    for (std::size_t index = 0; index < collection.levels.size() && !headway.budget.exhausted();
         ++index) {
      headway.report(index, collection.levels.size());
      report.count += importGames(collection.levels[index], progress);
    }
  });
  store.requireSaved();
  return report;
}

ImportReport importPath(const std::filesystem::path& path, const ReadAs& as, Store& store,
                        const Headway& headway) {
  ImportReport report;
  if (isRecordFile(path)) {
    report.count = importRecord(path, store, headway);
    store.requireSaved();
    return report;
  }
  report.problems = gatherCollections(path, as, headway, [&](const Gathered& found) {
    report.count += importCollection(found.collection, store, {headway.budget}).count;
  });
  return report;
}

}  // namespace nudge
