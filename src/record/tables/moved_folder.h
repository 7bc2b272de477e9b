#pragma once

#include <filesystem>

#include "record/sqlite/sqlite.h"

namespace nudge {

// Places and drafts name their files in full, and some of those files are in the data folder. If
// the folder has been moved or copied since it was last open, even from another system, this has
// them name the files where they are now. Throws DatabaseError.
void followMovedFolder(Sqlite& database, const std::filesystem::path& folder);

}  // namespace nudge
