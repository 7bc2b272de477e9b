#pragma once

#include "record/sqlite/sqlite.h"

namespace nudge {

// Up to version 4, a history was one text with a line for each attempt, and snapshots were kept
// apart. This turns the attempts into lines and the snapshots into bookmarks. It runs once the
// schema is up to date, and drops the two tables that version 5 set aside for it.
void migrateAttempts(Sqlite& database);

}  // namespace nudge
