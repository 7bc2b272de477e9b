#pragma once

#include <optional>

#include "record/sqlite/sqlite.h"
#include "system/files.h"

// SQLite finds a database's journal by its name, so a file that is renamed while it is open gets
// mixed up with its successor. SharedUse and SoleUse see to it that no window lets this happen.
namespace nudge {

// Held for as long as a connection is open, which must not be long.
class SharedUse {
 public:
  // Throws DatabaseError if somebody has sole use for longer than `busyTimeout`.
  SharedUse(const std::filesystem::path& database, Sqlite::BusyTimeout busyTimeout);

 private:
  WritableFile locks_;
};

class SoleUse {
 public:
  // Keeps new connections out, and waits for the others to close. Throws DatabaseError.
  explicit SoleUse(std::filesystem::path database);

  // Renames the database with its journal, and returns its new name. One that is empty is not kept.
  // Throws InputError.
  std::optional<std::filesystem::path> setAside() const;

 private:
  std::filesystem::path database_;
  WritableFile locks_;
};

}  // namespace nudge
