#pragma once

#include "files/collection_writing.h"
#include "workspace/workspace.h"

// The tasks that there are.
namespace nudge {

// From a record file, or from the collections in a file, a folder or an archive. `ifOutsideLibrary`
// is called at the end, if the library lacks some of those.
void startImport(Workspace& workspace, const std::filesystem::path& path, const ReadAs& as = {},
                 std::function<void()> ifOutsideLibrary = {});
void startImport(Workspace& workspace, const Address& address,
                 std::shared_ptr<const Collection> collection);

// `ifHasSolutions` is called at the end, if some of what was added could be imported.
void startAddingToLibrary(Workspace& workspace, const std::filesystem::path& path, const ReadAs& as,
                          std::function<void()> ifHasSolutions);

// Both throw InputError at once if the file cannot be written. Cancel does not stop them.
using WhenSaved = std::function<void(const SaveReport&)>;
void startExportingRecord(Workspace& workspace, const std::filesystem::path& path, WhenSaved then);
void startExporting(Workspace& workspace, const Place& place,
                    std::shared_ptr<const Collection> collection, const std::filesystem::path& path,
                    WhenSaved then);

// `time` is for each level.
void startSolving(Workspace& workspace, std::shared_ptr<const Collection> collection,
                  Budget::Seconds time);
void startShortening(Workspace& workspace, std::shared_ptr<const Collection> collection,
                     Metric metric, Budget::Seconds time);
// For one solution of the level in play.
void startShortening(Workspace& workspace, WrittenSolution given, Metric metric,
                     Budget::Seconds time);

}  // namespace nudge
