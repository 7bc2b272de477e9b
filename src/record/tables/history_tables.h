#pragma once

#include "play/history/history_record.h"
#include "puzzle/setup.h"
#include "record/tables/level_table.h"

namespace nudge {

HistoryRecord readHistory(Sqlite& database, const LevelKey& level, PlayMode mode);

// Writes what has changed from `before` to `after`, and so leaves alone whatever another window has
// added meanwhile.
void writeHistory(Sqlite& database, const LevelKey& level, PlayMode mode,
                  const HistoryRecord& before, const HistoryRecord& after);

// Plans are stored as their lengths, with spaces between, and a digit for each one's assistance.
std::vector<std::size_t> planLengthsIn(std::string_view text);
std::vector<Assistance> assistancesIn(std::string_view text);

}  // namespace nudge
