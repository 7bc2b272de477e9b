#pragma once

#include "files/collection_files.h"
#include "record/exchange/saved_games.h"
#include "search/task_monitor.h"

namespace nudge {

struct ImportReport {
  ImportCount count;
  std::vector<std::string> problems;     // With files that were passed over.
  bool hasLevelsOutsideLibrary = false;  // Of those that it has wins for.
};

// An import returns once it is all saved, and throws InputError if it cannot be.
ImportReport importCollection(const Collection& collection, Store& store,
                              const TaskMonitor& monitor);
// From a record file, or from every collection in a file, a folder or an archive.
ImportReport importPath(const std::filesystem::path& path, const ReadAs& as, Store& store,
                        const TaskMonitor& monitor);

}  // namespace nudge
