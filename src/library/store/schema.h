#pragma once

#include <filesystem>
#include <optional>

#include "library/store/sqlite.h"

namespace nudge {

inline constexpr std::string_view kDatabaseName = "progress.db";

struct OpenedDatabase {
  Sqlite connection;
  std::optional<std::filesystem::path> setAside;  // Where a damaged file went.
};

// Looking for damage takes time in proportion to the size, which a launch should not.
enum class Scrutiny : bool { IfSmall, Whole };

// Opens the progress database in `folder`, creating or migrating it as needed. A damaged one is
// renamed and a new one begun. Throws DatabaseError, also for one that a newer Nudge wrote.
OpenedDatabase openDatabase(const std::filesystem::path& folder, Sqlite::Patience patience,
                            Scrutiny scrutiny);

// These throw DatabaseError. The first renames a damaged database, and returns its new name.
std::filesystem::path setAside(const std::filesystem::path& path);
void requireSound(Sqlite& database);
void migrate(Sqlite& database);

}  // namespace nudge
