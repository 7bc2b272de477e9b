#pragma once

#include "library/record/saved_games.h"
#include "search/headway.h"

// A record file holds every solution, line and bookmark of every level, and the library. It is a
// copy of the progress database, without its settings, places and drafts.
namespace nudge {

inline constexpr std::string_view kRecordEnding = ".nudge";

// Going by its first bytes. The progress database of any release is one too.
bool isRecordFile(const std::filesystem::path& path);

// Both throw InputError. Importing only adds, and adds nothing twice.
void exportRecord(Store& store, const std::filesystem::path& path);
ImportCount importRecord(const std::filesystem::path& path, Store& store, const Headway& headway);

}  // namespace nudge
