#pragma once

#include "files/collection_writing.h"
#include "workspace/background_tasks.h"

// The tasks that there are.
namespace nudge::ui {

// From a record file, or from the collections in a file, a folder or an archive. `ifOutsideLibrary`
// is called at the end, if the library lacks some of those.
void startImport(BackgroundTasks& tasks, const std::filesystem::path& path, const ReadAs& as = {},
                 std::function<void()> ifOutsideLibrary = {});
void startImport(BackgroundTasks& tasks, const Address& address,
                 std::shared_ptr<const Collection> collection);

// `ifHasSolutions` is called at the end, if some of what was added could be imported.
void startAddingToLibrary(BackgroundTasks& tasks, const std::filesystem::path& path,
                          const ReadAs& as, std::function<void()> ifHasSolutions);

// An export throws InputError at once if the file cannot be written. Cancel does not stop it.
using WhenSaved = std::function<void(const SaveReport&)>;
void startExportingRecord(BackgroundTasks& tasks, const std::filesystem::path& path,
                          WhenSaved then);
void startExporting(BackgroundTasks& tasks, const Place& place,
                    std::shared_ptr<const Collection> collection, const std::filesystem::path& path,
                    WhenSaved then);

// `time` is for each level.
void startSolving(BackgroundTasks& tasks, std::shared_ptr<const Collection> collection,
                  Budget::Seconds time);
void startShortening(BackgroundTasks& tasks, std::shared_ptr<const Collection> collection,
                     Metric metric, Budget::Seconds time);
// For one solution of the level in play.
void startShortening(BackgroundTasks& tasks, WrittenSolution given, Metric metric,
                     Budget::Seconds time);

}  // namespace nudge::ui
