#pragma once

#include "record/sqlite/sqlite.h"
#include "record/store/copies.h"

// Getting a record back from a damaged file, which is only read. A failure is a DatabaseError.
namespace nudge {

// A copy in memory of the record in that file: checked, and of the present version.
Sqlite soundCopyOf(const std::filesystem::path& file,
                   Sqlite::BusyTimeout busyTimeout = Sqlite::kUsualBusyTimeout);

struct Recovered {
  Sqlite record;        // In memory, sound and of the present version.
  std::string account;  // Sentences on what it has, and on what it lacks.
  bool isEmpty = false;
};

// Takes every row that can be read. Tables that have lost any are filled up from the first of the
// `copies` that is of use.
Recovered recover(const std::filesystem::path& damaged, std::span<const RecordCopy> copies);

}  // namespace nudge
