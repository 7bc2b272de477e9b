#pragma once

#include <string>

#include "record/sqlite/sqlite.h"

namespace nudge {

// A Setup's identity().
using LevelKey = std::string;

// Adds the level if it is new.
inline std::int64_t rowOfLevel(Sqlite& database, const LevelKey& level) {
  const std::int64_t row = database.number("SELECT id FROM levels WHERE identity = ?", {level});
  if (row != 0) return row;
  database.run("INSERT INTO levels (identity, checksum) VALUES (?1, fingerprint(?1))", {level});
  return database.number("SELECT last_insert_rowid()");
}

}  // namespace nudge
