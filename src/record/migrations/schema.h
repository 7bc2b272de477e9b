#pragma once

#include <vector>

#include "record/sqlite/sqlite.h"

// The tables of the record, in each of its versions. Every function throws DatabaseError.
namespace nudge {

inline constexpr std::string_view kDatabaseName = "progress.db";
inline constexpr std::string_view kRecordEnding = ".nudge";
inline constexpr std::int64_t kRecordVersion = 7;
inline constexpr std::int64_t kFirstVersionWithLines = 5;
inline constexpr std::int64_t kFirstVersionWithChecksums = 7;

// The incarnation changes whenever the database is begun or repaired, which tells a window of that.
inline constexpr std::string_view kIncarnationSetting = "incarnation";

// A record in memory.
Sqlite emptyRecord(std::int64_t version = kRecordVersion);
// Adds the two tables in which an exported record holds the player's level files.
void addFileTables(Sqlite& record);

// 0 for a new database. It throws for one that is from a newer Nudge, or from no Nudge.
std::int64_t knownVersionOf(Sqlite& database);
void migrate(Sqlite& database);

// The rows with a wrong byte in them, in SQL: a table's name and a WHERE clause for each table.
std::vector<std::string> garbledRowsOf(Sqlite& database);
// Gives a checksum to each row that has none.
void addChecksums(Sqlite& database);

// Reads the whole database, and so takes time in proportion to its size.
void requireSound(Sqlite& database);

}  // namespace nudge
