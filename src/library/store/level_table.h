#pragma once

#include <string>

#include "library/store/sqlite.h"

namespace nudge {

// A Setup's identity().
using LevelKey = std::string;

// Adds the level if it is new.
inline std::int64_t rowOfLevel(Sqlite& database, const LevelKey& level) {
  database.run("INSERT OR IGNORE INTO levels (identity) VALUES (?)", {level});
  return database.number("SELECT id FROM levels WHERE identity = ?", {level});
}

}  // namespace nudge
