#pragma once

#include "files/collection_writing.h"
#include "library/importing.h"
#include "record/migrations/schema.h"

// A record file holds every solution, line and bookmark of every level, the library, and the levels
// that were pasted or generated. It is a copy of the progress database, without its settings,
// places and drafts.
namespace nudge {

// Going by its first bytes, or by a name that Nudge gives. The progress database of any release is
// one too.
bool isRecordFile(const std::filesystem::path& path);

// Throws InputError at once if exportRecord(), which throws that too, could not write there.
void prepareToExportRecord(const Store& store, const std::filesystem::path& path);
SaveReport exportRecord(Store& store, const std::filesystem::path& path);
// Only adds, and nothing twice. A damaged file gives what can be read of it. Throws InputError.
ImportReport importRecord(const std::filesystem::path& path, Store& store,
                          const TaskMonitor& monitor);

}  // namespace nudge
