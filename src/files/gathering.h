#pragma once

#include "files/collection_files.h"
#include "search/task_monitor.h"

namespace nudge {

// A collection that was found in a file, a folder or an archive.
struct Gathered {
  Collection collection;  // It has a title and at least one level.
  std::string group;      // The folders that it lay in, from the one that was named down.
  ArchivedFiles files;    // Of its levels and their solutions, by their paths.
};

// Finds the collections in `path` one after another, so that there is no limit to their size
// together. A file of several levels is one, and so are the files of one level each in a folder.
// Returns a line on each file or folder that had to be passed over. Throws InputError if there is
// no collection at all.
std::vector<std::string> gatherCollections(const std::filesystem::path& path, const ReadAs& as,
                                           const TaskMonitor& monitor,
                                           const std::function<void(const Gathered&)>& take);

}  // namespace nudge
