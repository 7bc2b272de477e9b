#pragma once

#include "library/store/level_table.h"
#include "play/history_record.h"
#include "play/setup.h"

namespace nudge {

HistoryRecord readHistory(Sqlite& database, const LevelKey& level, PlayMode mode);

// Writes what has changed from `before` to `after`, and so leaves alone whatever another window has
// added meanwhile.
void writeHistory(Sqlite& database, const LevelKey& level, PlayMode mode,
                  const HistoryRecord& before, const HistoryRecord& after);

// A stretch's plans are stored as their lengths, with spaces between, and a digit for each help.
std::vector<std::size_t> planLengthsIn(std::string_view text);
std::vector<Help> helpsIn(std::string_view text);

}  // namespace nudge
