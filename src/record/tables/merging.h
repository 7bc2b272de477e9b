#pragma once

#include "play/history/history_record.h"
#include "record/tables/level_table.h"
#include "record/tables/solution.h"

// Adding one record to another, which adds nothing twice and takes nothing away.
namespace nudge {

// All that a record has for one level.
struct LevelEntry {
  LevelKey level;
  std::vector<Solution> solutions;
  HistoryRecord forward;
  HistoryRecord reverse;
};

std::vector<LevelKey> levelsIn(Sqlite& record);
LevelEntry readEntry(Sqlite& record, const LevelKey& level);

// Whose present line the player is on afterwards, where both records have one.
enum class PresentLine : bool { Stays, Follows };

struct Merged {
  std::size_t solutions = 0;
  std::size_t lines = 0;
};
// Returns what was new.
Merged mergeEntries(Sqlite& record, std::span<const LevelEntry> added, PresentLine present);

}  // namespace nudge
