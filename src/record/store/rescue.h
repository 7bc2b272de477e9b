#pragma once

#include "record/sqlite/sqlite.h"

// Work that the database would not take when Nudge closed waits beside it, as a small record.
namespace nudge {

// Adds what the player has made from one record to another. Throws DatabaseError.
void mergeWork(Sqlite& work, Sqlite& database);

// Returns the file's name. Throws InputError or DatabaseError.
std::filesystem::path rescueWork(Sqlite& work, const std::filesystem::path& folder);

// Moves each rescued record into the database. Throws DatabaseError about the database.
void takeInRescuedWork(Sqlite& database, const std::filesystem::path& folder);

}  // namespace nudge
